- question: What dish is this?
  golden: |
    {1? The pan holds eggs poached in a thick tomato and pepper sauce, topped with parsley and feta.} {2 This is shakshuka}, {3? a dish popular across North Africa and the Middle East}. {4? It is usually eaten with bread for breakfast.}
  answers:
    - |
      {2 Shakshuka. // ! Huevos rancheros. // ~ Something with eggs.}
    - |
      Yum! {2 You're looking at **shakshuka** (also spelled chakchouka). // ! You're looking at **ratatouille** (a Provençal classic).} This one is served in a cast-iron skillet on a wooden board, with four runny yolks and a lemon wedge at the side. {4 People mop it up with bread in the morning. // -} {+ It takes about 30 minutes to make, and you don't need an oven.}
    - |
      {1 I see eggs in a thick tomato and pepper sauce with parsley and feta.} {2 ! It's a frittata}, {4 usually eaten with bread at breakfast}.
- question: Which country is highlighted on this map?
  golden: |
    {1 The highlighted country is Bolivia.} {2? It is landlocked and borders Brazil, Peru, Chile, Argentina and Paraguay.} {3? The map shows South America in grey with that one country in red.}
  answers:
    - |
      {1 Bolivia // ! Paraguay // ~ A South American one}
    - |
      The shaded area lies roughly in the middle of the continent, with Lake Titicaca on its western edge. {2 It has no coast. // -} From the outline, {1 I'm confident it's **Bolivia** // ! I'm confident it's **Peru** // ! it might be **Bolivia** or **Paraguay**, and I can't choose between them}. {+ About 12 million people live there.}
    - |
      {3 The map shows South America in grey and one country in red.} {2 ~ It is landlocked and borders Brazil and Argentina.} {1 ! It's Paraguay.}
- question: What is the point of this meme?
  golden: |
    {1? It uses the two-panel format in which a man turns away from one thing and smiles at another.} {2? He rejects "Spend 5 minutes doing the task" and approves "Spend 6 hours automating it."} {3 The meme pokes fun at programmers who spend far longer automating a job than it would take to do by hand.}
  answers:
    - |
      {3 It teases coders for sinking hours into a script to dodge a few minutes of manual work. // ! It praises coders for saving hours of manual work with a quick script. // ~ It's a relatable joke about programmers and their habits.}
    - |
      A guy in an orange puffer jacket appears twice against a yellow wall, first grimacing and then pointing happily.

      {3 It's developer self-mockery: building the tool is more fun than the chore, so they choose it even though it wastes much more time than it saves. // ! It's developer anxiety: the tools are getting so good that the people who build them will soon be out of a job.} {+ You'll see it a lot on tech forums.}
    - |
      {1 This is the two-panel reject-and-approve format.} {2 The man turns down "Spend 5 minutes doing the task" and likes "Spend 6 hours automating it."} {3 ! The message is that managers force their staff to work long hours.}
- question: A jacket costs $90 after a 25% discount. What was the original price?
  golden: |
    {1 The original price was $120.} {2? The sale price is 75% of the original}, {3? so we divide: 90 / 0.75 = 120}.
  answers:
    - |
      {1 $120 // ! $112.50 // ! $67.50}
    - |
      Think of the full price as four equal parts. {2 Taking off a quarter leaves three of them // Three are left after the discount}, and those are worth $90, so each part is $30. Put the missing part back, and {1 the tag used to say **120 dollars** // ! the tag used to say **150 dollars** // ~ you have what the tag used to say}. {+ A common mistake is to add 25% to $90, which gives $112.50. // !1 Or more simply, 90 × 1.25, so the answer is $112.50.}
    - |
      {2 The sale price is 75% of the original.} {3 ! So we multiply: 90 × 0.75 = 67.5.} {1 ! The original price was $67.50.}
- question: From this receipt, what is the total, and how was it paid?
  golden: |
    {1? The receipt is from Marlow's Deli and lists two sandwiches and a coffee.} {2 The total is £18.70}, and {3 it was paid in cash}. {4? The customer handed over £20 and got £1.30 in change.}
  answers:
    - |
      {2 £18.70 // ! £20.00 // ! €18.70}, {3 cash // ! by card}.
    - |
      The paper is a bit crumpled, but it's legible. It is dated 14 March at 12:52 and includes £3.12 of VAT.

      - **Amount due:** {2 18 pounds 70 // ! 17 pounds 80 // ~ a little under twenty pounds}
      - **Method:** {3 cash, with no card involved // ! card, with no cash involved // ~ settled at the till}

      {+ No tip is shown.}
    - |
      {1 This Marlow's Deli receipt covers two sandwiches and a coffee.} {2 The total is £18.70.} {3 ~ The payment method isn't something I can make out.}
- question: What is Corvane's current ratio, and is it above the 1.5 covenant?
  golden: |
    {1? Current assets are $840 million and current liabilities are $600 million.} {2 The current ratio is 1.4}, so {3 it is below the covenant level}. {4? The fall is due to a bond that now matures within a year.}
  answers:
    - |
      {2 1.40x // ! 0.71x}; {3 no, it falls short // ! yes, it clears it}.
    - |
      Adding cash ($150m), receivables ($390m) and inventory ($300m), then dividing by what is owed within twelve months, {2 I get **1.4** // ! I get **0.9** // ~ I get a figure above one}. {3 The lenders' threshold is higher than that, so it isn't met. // ! The lenders' threshold is lower than that, so it is met. // ~ You'll want to set that against the lenders' threshold.} {+ The quick ratio, which excludes inventory, is 0.9.}
    - |
      {1 Current assets are $840 million against current liabilities of $600 million}, {2 for a ratio of 1.4}. {3 ! That is above the covenant level.}
- question: What comes next in this pattern?
  golden: |
    {1? The shapes so far are a triangle, a square and a pentagon, alternating black and white.} {2? Each has one more side than the last.} {3 The next shape is a white hexagon.}
  answers:
    - |
      {3 A white hexagon. // ! A black hexagon. // ~ A hexagon.}
    - |
      Two rules are at work across the boxes. {2 The number of corners goes 3, 4, 5, up by one every time. // -} The fill flips at each step, and the third box is dark.

      {3 So the empty box should hold a **six-sided figure in white**. // ! So the empty box should hold an **eight-sided figure in white**. // ~ So the empty box should hold a **white figure**.} {+ After that would come a black heptagon.}
    - |
      {1 We have a triangle, a square and a pentagon in alternating black and white.} {2 ! The sequence then starts over}, so {3 ! a white triangle comes next}.
- question: What is the woman in the foreground doing?
  golden: |
    {1 She is repairing a fishing net.} {2? She sits on an upturned crate on a quay, holding a flat plastic needle.} {3? Several blue boats are moored behind her.}
  answers:
    - |
      {1 Mending a fishing net. // ! Casting a fishing net. // ~ Working with her hands.}
    - |
      It's early morning, judging from the long shadows, and gulls are circling overhead. The woman wears a straw hat and a rubber apron. {1 She's stitching up the holes in a net used for catching fish. // ! She's picking the day's catch out of a net and sorting it. // ~ She has a large net on her lap and seems to be concentrating.} {+ It's skilled work that can take hours.}
    - |
      {2 She is sitting on a crate on the quay with a flat needle}, {1 ! knitting a green sweater}. {3 Blue boats are moored in the background.}
- question: Can I park here at 7 pm on a Tuesday?
  golden: |
    {1? The sign says "No parking 8 am to 6 pm, Monday to Friday."} {2 Yes, you can park there}, {3? because the restriction ends at 6 pm}.
  answers:
    - |
      {2 Yes. // Yes, that's allowed. // ! No, that's prohibited. // ! Only with a resident's permit.}
    - |
      There are two plates on the pole. The lower one is about street cleaning on the first Sunday of the month, so it's irrelevant here. {3 The weekday ban will have finished an hour earlier. // -} {2 Nothing stops you from leaving your car there at that time. // ! You'd be ticketed for leaving your car there at that time. // ~ Do read both plates carefully before leaving your car.} {+ Just move it before 8 the next morning. // ! You'll have to pay a $6 evening charge.}
    - |
      {1 The sign reads "No parking 8 am to 6 pm, Monday to Friday."} Tuesday is a weekday, so {2 ! you can't park there}.
- question: What is labelled B in this diagram of a plant cell?
  golden: |
    {1 B is the vacuole.} {2? It is the large, pale compartment that takes up most of the cell.} {3? It stores water and keeps the cell firm.} {4? A is the cell wall and C is a chloroplast.}
  answers:
    - |
      {1 The central vacuole. // ! The nucleus. // ~ An organelle.}
    - |
      The drawing has five arrows, A to E, around a green rectangular cell. {1 The second one points to the **vacuole** // ! The second one points to the **cytoplasm**}, whose membrane is known as the tonoplast. {3 By holding water, it stops the cell from going limp. // -} {+ In a mature cell it can fill 80% of the volume or more. // Animal cells have nothing of this size.}
    - |
      {4 ! A is the cell wall and C is the vacuole}, while {1 ! B is a chloroplast}.
- question: If today is Wednesday, what day will it be in 100 days?
  golden: |
    {1? 100 days is 14 weeks and 2 days.} {2? Whole weeks don't change the day, so we count two days on from Wednesday.} {3 It will be Friday.}
  answers:
    - |
      {3 Friday. // ! Thursday. // ~ A weekday.}
    - |
      Number the days with Sunday as 0, which makes today 3. Then 3 + 100 = 103, and 103 mod 7 = 5.

      {3 Day 5 is a **Friday**. // ! Day 5 is a **Saturday**.} {+ Leap years make no difference here. // Going 100 days back would land you on a Monday instead.}
    - |
      {1 100 days make 14 weeks and 2 days.} {2 ! Counting two days back from Wednesday}, {3 ! we get Monday}.
- question: Who is winning according to the scoreboard?
  golden: |
    {1? The scoreboard shows Otters 58 and Falcons 63, with 2:14 left in the fourth quarter.} {2 The Falcons are winning.} {3? They are the visiting team.}
  answers:
    - |
      {2 The Falcons. // ! The Otters. // ! Nobody, it's a tie.}
    - |
      This is a basketball scoreboard in a school gym, with red LED digits. Both sides have 2 timeouts left, and the home side has committed 7 fouls. {2 The Otters are trailing the Falcons // ! The Falcons are trailing the Otters // ~ One side is narrowly ahead} by five. {+ That's only two possessions, so it isn't over.}
    - |
      {1 ~ The board shows 58 and 63 with 2:14 to go in the fourth quarter.} {2 ! The Otters are in the lead.}
