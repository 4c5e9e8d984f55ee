- question: What kind of bird is this?
  golden: |
    {1 This is a Eurasian kingfisher.} {2? It has a bright blue back, an orange breast and a long, dagger-like bill.} {3? These birds live along slow rivers, where they dive for small fish.}
  answers:
    - |
      {1 A kingfisher (the Eurasian species). // ! A European bee-eater. // ~ A small, colourful water bird.}
    - |
      What a lovely shot! The bird is perched on a mossy twig, with a blurred green background behind it. {2 Its electric-blue upperparts, rusty chest and spear of a beak stand out right away. // -} {1 You've photographed a **Eurasian kingfisher**, *Alcedo atthis*. // ! You've photographed a **Eurasian nuthatch**, *Sitta europaea*.} {+ Adults are only about 16 cm long and weigh 40 g or so. // !1 On a closer look at the tail, though, I'd go with a barn swallow.}
    - |
      {2 The bird has a bright blue back, an orange breast and a long, pointed bill.} {1 ! That makes it an eastern bluebird.} {3 It is often seen by slow-moving rivers.}
- question: How many people are wearing helmets in this photo?
  golden: |
    {1? There are six workers on the scaffold.} {2? The two on the top level and the two by the ladder have yellow hard hats, while the others are bareheaded.} So {3 four people are wearing helmets}.
  answers:
    - |
      {3 Four. // 4 of them. // ! Six. // ~ Several of them.}
    - |
      Going from left to right:

      1. Man in an orange vest: helmet
      2. Woman with a clipboard: helmet
      3. Man carrying a plank: uncertain at first because of the shadow
      4. Three others further back

      After checking each of them, {3 I count **4** with head protection on // ! I count **3** with head protection on}. {+ Most sites require one for everybody working above 2 metres. // !3 It could equally be five, so take your pick.}
    - |
      {1 Six workers are standing on the scaffold.} {2 ~ Some have yellow hard hats.} {3 ! Two people are wearing helmets, and four are not.}
- question: Why is this meme funny?
  golden: |
    {1? The top panel shows a dog sitting proudly beside a shredded sofa, with the caption "I fixed the squeak."} {2 The joke is that the dog thinks it has been helpful, when it has destroyed the whole sofa to solve a tiny problem.} {3? Its pleased expression adds to the effect.} {4? Pet owners will find it relatable.}
  answers:
    - |
      {2 The dog wrecked the couch over a mere squeak and believes it did you a favour. // ! The dog wrecked the couch and is trying to pin it on the cat. // ~ It's funny because of the dog and what the caption says.}
    - |
      **What we see:** a golden retriever in a living room, with stuffing all over the carpet and white block lettering above.

      **Why it works:** {2 It's the gap between self-image and reality. In its own mind the pup is a handyman who did good work, yet its "repair" of one little noise cost an entire piece of furniture. // ! It's the guilt. The pup knows perfectly well it has done no good, and is begging forgiveness for ruining a piece of furniture.} {4 Anyone who lives with an animal has been there. // -}
    - |
      {1 A dog sits next to a torn-up sofa under the words "I fixed the squeak."} {3 It looks very pleased.} {2 ! The humour comes from the dog being frightened of a mouse that lives in the sofa.} {4 Pet owners will relate.}
- question: Revenue was $480 million in 2021 and $552 million in 2022. What was the growth rate?
  golden: |
    {1? The increase is 552 − 480 = $72 million.} {2? Dividing by the 2021 figure gives 72 / 480 = 0.15.} {3 Revenue grew by 15%.}
  answers:
    - |
      {3 15% // Up 15.0 percent year on year. // ! Down 15.0 percent year on year. // ! 72%}
    - |
      The quickest way is to take the ratio of the two years. 552 ÷ 480 = 1.15, and we subtract 1 to leave only the change.

      {3 **The top line expanded fifteen percent.** // ! **The top line expanded 115 percent.** // ~ **The top line expanded at a healthy pace.**} {+ Note that this is nominal growth and isn't adjusted for inflation. // At that pace, 2023 would come to about $635 million.}
    - |
      {1 The increase is 552 − 480 = $72 million.} {2 ! Dividing gives 72 / 552 = 0.13.} {3 ! Revenue grew by 13%.}
- question: Where was this picture taken, and what is the building?
  golden: |
    {1 The photo was taken in Lisbon, Portugal}, and {2 the building is the Belém Tower}. {3? It was built in the early 16th century to guard the mouth of the Tagus.} {4? Its carved limestone balconies are typical of the Manueline style.}
  answers:
    - |
      {2 Belém Tower // ! São Jorge Castle // ~ An old fort}, {1 Lisbon // ! Porto // ~ southern Europe}.
    - |
      A four-storey keep rises out of the water at low tide, with a wooden footbridge and a queue of visitors in front. {2 That's the **Torre de Belém** // ! That's the **Jerónimos Monastery**}, {1 on the waterfront of Portugal's capital, Lisbon // ! on the waterfront of Cádiz, in Spain}. It has been a UNESCO site since 1983. {3 It went up in the 1500s to defend the river entrance. // -} {+ Go early, as the spiral stairs get crowded.}
    - |
      {1 This is Lisbon, Portugal.} {2 ! The building is the Monument to the Discoveries}, {3 ~ which stands near the mouth of the Tagus}. {4 Note the carved limestone in the Manueline style.}
- question: What's the cheapest main course on this menu?
  golden: |
    {1? The mains are lamb shank ($24), sea bass ($22), mushroom risotto ($16) and roast chicken ($19).} {2 The cheapest is the mushroom risotto.} {3? It is also the only vegetarian main.}
  answers:
    - |
      {2 The mushroom risotto. // ! The roast chicken. // ~ One of the dishes near the bottom.}
    - |
      The menu has three sections. I ignored the starters (the soup is just $7) and the desserts, since you asked about mains. {2 Nothing in that section costs less than the **risotto with mushrooms**. // ! Nothing in that section costs more than the **risotto with mushrooms**.} {3 It happens to be the one meat-free choice, too. // -} {+ Enjoy your meal! // !2 So to spend the least, order the sea bass.}
    - |
      {1 The mains are lamb shank at $24, sea bass at $22, mushroom risotto at $16 and roast chicken at $19.} {2 ! The cheapest is the lamb shank.}
- question: What does this sign say in English?
  golden: |
    {1? The sign is in German and reads "Betreten der Eisfläche verboten".} {2 It means "Walking on the ice is forbidden."} {3? Such signs are put up by lakes in winter.}
  answers:
    - |
      {2 "Keep off the ice." // ! "Walk on the ice at your own risk." // ~ It's a notice about ice.}
    - |
      It's a white metal plate with a red border, fixed to a post among some reeds. {1 The language is German. // -} {2 It tells you that you aren't allowed to step onto the frozen surface. // ! It tells you that you aren't allowed to eat ice cream here.} The smaller line underneath is just the name of the local council. {+ Ice under 10 cm thick can give way without warning.}
    - |
      {1 The sign says "Betreten der Eisfläche verboten", which is German.} {3 You often see these beside lakes in winter.} {2 ~ I'm afraid I can't give you a reliable translation.}
- question: Tara is older than Wen. Wen is older than Idris. Paolo is younger than Idris. Who is the second youngest?
  golden: |
    {1? From oldest to youngest, the order is Tara, Wen, Idris, Paolo.} {2 Idris is the second youngest.}
  answers:
    - |
      {2 Idris. // ! Wen. // ! Paolo.}
    - |
      Let's try made-up ages that fit the clues. Say Tara is 40 and Wen is 30; then Idris might be 20 and Paolo 10. Any other ages that fit would rank the same way.

      {2 Only one person is younger than **Idris**, so that's your answer. // ! Only one person is younger than **Tara**, so that's your answer. // ~ So the second youngest is one of the two in the middle.}
    - |
      {1 The order from oldest to youngest is Tara, Wen, Idris, Paolo.} {2 ! The second youngest is therefore Wen.}
- question: Which month had the highest rainfall in this chart, and which the lowest?
  golden: |
    {1? The bar chart shows monthly rainfall in millimetres for Port Avery.} {2 November was the wettest month}, {3? at about 180 mm}, and {4 July was the driest}, {5? at about 20 mm}.
  answers:
    - |
      Highest: {2 November // ! December}. Lowest: {4 July // ! June // ~ mid-year}.
    - |
      The twelve blue bars form a U shape, starting at roughly 140 mm in January and falling through spring. {4 They bottom out in **July** // ! They bottom out in **April** // ~ They bottom out some months later}, then climb steeply, and {2 no month gets more rain than **November** // ! no month gets more rain than **October**}. {+ That pattern is typical of a Mediterranean climate. // !2 The overall peak, however, belongs to January.}
    - |
      {1 The chart shows Port Avery's monthly rainfall in millimetres.} {2 ! July was the wettest month}, {3 ! at about 180 mm}, and {4 ! November was the driest}, {5 ! at about 20 mm}.
- question: White to move. What is the best move in this position?
  golden: |
    {1? Black's king is on g8, boxed in by its own pawns on f7, g7 and h7.} {2 White should play Rd8, which is checkmate.} {3? No black piece can block or capture the rook.} {4? This pattern is called a back-rank mate.}
  answers:
    - |
      {2 Rd8# // Rook to d8, mate. // ! Rd7, attacking the pawns. // ~ Move the rook.}
    - |
      Material is level, and it's tempting to grab the loose pawn on b7. But look at the eighth rank: Black's queen has wandered off to a3. {2 Slide the rook up to **d8** and the game is over on the spot: it's mate. // ! Slide the queen up to **e8** and the game is over on the spot: it's mate.} {4 It's a textbook back-ranker. // -} {+ Black could have avoided it by playing ...h6 earlier.}
    - |
      {1 The black king on g8 is hemmed in by the pawns on f7, g7 and h7.} {4 ~ Back-rank tricks matter here}, so {2 ! White's best move is h3, making an escape square}.
- question: Did Halden Foods' operating margin improve in FY2023?
  golden: |
    {1 No, the operating margin declined.} {2? It went from 12.4% in FY2022 to 10.9% in FY2023}, {3? mainly because of higher cocoa and freight costs}.
  answers:
    - |
      {1 No, it narrowed. // ! Yes, it widened. // ! No, it was unchanged.}
    - |
      From the income statement on page 47:

      | | FY2022 | FY2023 |
      |---|---|---|
      | Sales | $2,500m | $2,750m |
      | Operating income | $310m | $300m |

      {1 Halden kept less operating profit from each dollar of sales than the year before, so there was no improvement. // ! Halden kept more operating profit from each dollar of sales than the year before, so there was an improvement. // ~ Halden's margin moved over the year, and it's worth watching.} {3 Management blames pricier cocoa and shipping. // -}
    - |
      {2 ! The operating margin went from 10.9% in FY2022 to 12.4% in FY2023}, {3 ~ despite higher cocoa and freight costs}. {1 ! So yes, it improved.}
- question: A tank holds 240 litres. One pipe fills it in 6 hours and another in 3 hours. How long do they take together?
  golden: |
    {1? The first pipe delivers 40 litres an hour and the second 80.} {2? Together that's 120 litres an hour.} {3 They fill the tank in 2 hours}, {4? since 240 / 120 = 2}.
  answers:
    - |
      {3 Two hours. // 120 minutes. // ! Nine hours. // ~ Less than three hours.}
    - |
      You don't actually need the volume.

      - Pipe A does 1/6 of the job per hour.
      - Pipe B does 1/3, or 2/6.
      - Combined: 3/6 per hour.

      {3 With both running, it's full after **2 h**. // ! With both running, it's full after **half an hour**.} {+ This assumes the tank starts empty and doesn't leak. // !3 Averaging the two times, my final answer is 4.5 hours.}
    - |
      {1 The pipes deliver 40 and 80 litres an hour}, {2 or 120 litres an hour together}. {4 ! 360 / 120 = 3}, so {3 ! they fill the tank in 3 hours}.
