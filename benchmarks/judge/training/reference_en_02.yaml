- question: What is this tool used for?
  golden: |
    {1? The picture shows a small steel tool with a wooden handle and a spiked wheel at the end.} {2 It is used to transfer sewing pattern markings onto fabric.} {3? It is called a tracing wheel and is usually paired with carbon paper.}
  answers:
    - |
      {2 Copying the lines of a sewing pattern to cloth. // ! Crimping the edges of pastry. // ~ Various craft jobs.}
    - |
      It's about 15 cm long, lying on a green cutting mat, and looks well used. {3 You have a tracing wheel there. // -} {2 Dressmakers roll it over a paper pattern so that darts and seam lines show up on the material beneath. // ! Dressmakers roll it along a finished seam so that the stitches are cut and the material comes apart.} {+ Put some cardboard underneath to protect your table.}
    - |
      {1 This is a small steel tool with a wooden handle and a spiked wheel.} {2 ! It is used to poke holes in pizza dough before baking.}
- question: Who is the character in this illustration?
  golden: |
    {1 The character is Don Quixote}, {2? the hero of Cervantes' novel}. {3? He is shown as a thin old knight on a bony horse, charging at a windmill.} {4? The stout man on the donkey behind him is Sancho Panza.}
  answers:
    - |
      {1 Don Quixote. // Don Quixote de la Mancha. // ! Sir Lancelot. // ~ A knight from a famous book.}
    - |
      This black-and-white engraving has heavy cross-hatching and a stormy sky, in a 19th-century manner. {3 A gaunt, elderly rider is levelling his lance at a windmill // -}, and that can mean just one person: {1 **Don Quixote** // ! **Baron Munchausen**}. {+ The scene comes from chapter 8 and gave English the phrase "tilting at windmills".}
    - |
      {3 A thin old knight on a bony horse is charging at a windmill}, {4 ~ with a stout man on a donkey behind him}. {1 ~ There is no caption, so I can't say who he is meant to be.}
- question: How many triangles are in this figure?
  golden: |
    {1? The large triangle is divided by two lines from its apex to its base.} {2? That gives 3 small triangles, 2 made of two parts, and 1 made of all three.} {3 There are 6 triangles in total.}
  answers:
    - |
      {3 6 // Half a dozen. // ! 3 // ~ More than it seems at first.}
    - |
      Label the top point A and the points along the bottom B, C, D and E. Every triangle uses A plus two of the bottom points, so we need "4 choose 2".

      4 × 3 ÷ 2 is the count. {3 **Answer: six.** // ! **Answer: twelve.**} {+ With one more line from the top there would be 10. // !3 Adding the outline itself brings the final count to seven.}
    - |
      {1 Two lines run from the apex to the base of the large triangle.} {2 ~ That gives 3 small triangles plus the big one.} {3 ! There are 4 triangles in total.}
- question: Explain the joke in this cartoon.
  golden: |
    {1? Two snowmen stand in a field, and one asks the other, "Do you smell carrots?"} {2 It is funny because their noses are carrots, so carrots are all they could ever smell, and they don't realise it.} {3? The drawing is simple, which keeps the focus on the line.}
  answers:
    - |
      {2 A snowman's nose is a carrot: he's unknowingly sniffing his own nose. // ! The snowmen are hungry and hope that somebody is cooking dinner. // ~ It's a silly gag about snowmen and vegetables.}
    - |
      The scene is a wintry one, with two figures in top hats and striped scarves, one of them frowning.

      {2 He treats the scent as a mystery, while the reader can see its source stuck in the middle of his face: he has a carrot for a nose. // ! He has noticed the scent because spring vegetables are sprouting, which means that both of them are about to melt.} It's an old Christmas-cracker favourite. Hope that helps!
    - |
      {1 One snowman asks another, "Do you smell carrots?"} {3 The simple drawing keeps attention on the line.} {2 ! The joke is a pun on "carats", suggesting that he has sniffed out diamonds.}
- question: What was Brightmoor's free cash flow in 2022?
  golden: |
    {1 Free cash flow was $615 million.} {2? This is operating cash flow of $940 million less capital expenditure of $325 million.}
  answers:
    - |
      {1 $615M // $0.615 billion // ! $615 thousand // ! Negative $615 million}
    - |
      The company doesn't report this figure itself, so I derived it from the cash flow statement. I left out the $110 million of dividends and the $58 million acquisition, as is usual.

      {2 Cash from operations came to $940m and capex to $325m. // -} {1 That leaves **615 million dollars** of FCF. // ! That leaves **505 million dollars** of FCF. // ~ That leaves a comfortably positive FCF.} {+ The 2021 figure was $570 million.}
    - |
      {2 ~ Operating cash flow was $940 million and capital expenditure was $325 million.} {1 ! Free cash flow was therefore $1,265 million.}
- question: According to this metro map, how do I get from Ashgrove to the airport?
  golden: |
    {1 Take the Green Line from Ashgrove to Union Square}, then {2 change to the Blue Line for the airport}. {3? The trip is nine stops in all.} {4? Union Square is marked with a white circle, which means it is an interchange.}
  answers:
    - |
      {1 Green Line to Union Square // ! Green Line to Canal Street // ~ Green Line for a few stops}, {2 then Blue // ! then Red // ~ then another train}.
    - |
      Ashgrove is in the top left corner of the map, in zone 3, and the airport has a little plane icon at the far right.

      1. {1 Board a green train and stay on until **Union Square**. // ! Board an orange train and stay on until **Union Square**.}
      2. {2 Switch there to the blue route, which takes you to the terminal. // ! Leave the metro there and catch the shuttle bus to the terminal.}

      {+ I'd allow about 40 minutes. // The map doesn't show how often trains run.}
    - |
      {1 ! Take the Blue Line from Ashgrove to Union Square}, {4 the interchange marked with a white circle}, then {2 ! change to the Green Line for the airport}. {3 It's nine stops.}
- question: Is this plant safe for cats?
  golden: |
    {1? The plant has large white trumpet-shaped flowers and narrow leaves, and appears to be an Easter lily.} {2 No, it is highly toxic to cats.} {3? Even the pollen can cause kidney failure.}
  answers:
    - |
      {2 No, it's very poisonous to them. // ! Yes, it's harmless to them. // ~ Cats react to plants in different ways.}
    - |
      I can see a foil-wrapped pot on a windowsill with three open blooms and two buds. {1 It looks like an Easter lily. // -} {2 **Please keep it away from your cat: it can be deadly.** // ! **It's dangerous for dogs, but your cat will be fine.**} {+ Orchids and spider plants are safe alternatives. // If any has been chewed, ring a vet right away. // !2 That said, this variety is non-toxic, so nibbling isn't a worry.}
    - |
      {1 With its white trumpet flowers and narrow leaves, this seems to be an Easter lily.} {2 ! It is safe for cats}, {3 ! though the pollen may make them sneeze}.
- question: What time does the clock show?
  golden: |
    {1? The short hand is between the 4 and the 5, and the long hand points at the 9.} {2 The clock shows 4:45.}
  answers:
    - |
      {2 Quarter to five. // 4:45 // ! Quarter past five. // ! Quarter to four.}
    - |
      This is a station clock with Roman numerals and a red second hand near the top. Each numeral stands for 5 minutes, and IX gives 9 × 5. {2 It's **fifteen minutes before five o'clock**. // ! It's **fifteen minutes after four o'clock**. // ~ It's **some time after four**.} {+ An analogue face can't tell us whether that's a.m. or p.m.}
    - |
      {1 ! The long hand is between the 4 and the 5, and the short hand points at the 9.} {2 ! The time is 9:23.}
- question: Name the three instruments in the photo.
  golden: |
    The instruments are {1 a cello}, {2 a clarinet} and {3 a harp}. {4? They are set out on a small stage in front of a red curtain.} {5? It is an unusual line-up for a chamber trio.}
  answers:
    - |
      {1 Cello // ! Violin}, {3 harp // ! lyre}, {2 clarinet // ! oboe // ~ a woodwind}.
    - |
      It seems the players have stepped out for the interval, as their sheet music is still open.

      - **Left:** {3 a concert harp with a gilded column // ! a harpsichord with a gilded lid}
      - **Centre:** {2 a black clarinet on a peg // ! a black piccolo on a peg // ~ something black on a peg}
      - **Right:** {1 a cello lying on its side // ! a double bass lying on its side}

      {+ A full-size harp has 47 strings, by the way.}
    - |
      {4 On a small stage with a red curtain} there are {1 a cello}, {2 ! a flute} and {3 a harp}, {5 an unusual mix for a trio}.
- question: A says "B is lying." B says "We are both telling the truth." Each always lies or always tells the truth. Who is the liar?
  golden: |
    {1? If B were truthful, A would be truthful too, and then A's claim that B lies would be true, which is a contradiction.} So {2 B is the liar}. {3? A's statement is then true, and everything fits.}
  answers:
    - |
      {2 B. // ! A. // ! Both of them.}
    - |
      There are four cases to test.

      | A | B | Consistent? |
      |---|---|---|
      | honest | honest | no |
      | lying | lying | no |
      | lying | honest | no |

      Just one case remains. {2 **The one who lies is B**, with A being honest. // ! **The one who lies is A**, with B being honest. // ~ **Exactly one of them lies.**}
    - |
      {1 If B told the truth, so would A, and A's claim would lead to a contradiction.} {2 ! The puzzle is therefore a paradox, and no liar can be determined.}
- question: Which segment had the largest drop in sales in Q3?
  golden: |
    {1? Sales fell 3% in Consumer and 11% in Industrial, and rose 6% in Healthcare.} {2 The Industrial segment had the largest drop.} {3? The report attributes this to customers running down their inventories.}
  answers:
    - |
      {2 Industrial. // ! Consumer. // ~ One of the two that shrank.}
    - |
      Based on the segment note in Vantor's 10-Q, group sales slid from $1.92bn to $1.85bn. {2 No division was hit harder than **Industrial** // ! No division held up better than **Industrial**}, which lost about $88 million. {3 Clients were destocking. // -} {+ Currency effects explain roughly one point of the decline. // !2 Still, the steepest fall of all was in Consumer.}
    - |
      {1 ! Sales fell 3% in Consumer and 11% in Healthcare, and rose 6% in Industrial.} {2 ! Healthcare had the largest drop}, {3 as customers ran down inventories}.
- question: What does this dashboard light mean?
  golden: |
    {1? The amber symbol looks like a horseshoe with an exclamation mark inside.} {2 It means that the pressure in at least one tyre is low.} {3? It often comes on in cold weather, because air contracts.}
  answers:
    - |
      {2 Low tyre pressure. // ! Low oil pressure. // ~ It's a warning from one of the car's sensors.}
    - |
      The light sits just below the speedometer, next to the odometer reading of 48,210. It belongs to the TPMS. {2 One or more of your tyres needs air. // ! One or more of your tyres has worn down its tread.} {+ The right figure, often 32 to 35 psi, is on a sticker inside the driver's door. // It should go out after a few miles once that's dealt with.}
    - |
      {1 That amber horseshoe with an exclamation mark} {2 ! tells you the handbrake is still on}. {3 ~ It is common in cold weather.}
