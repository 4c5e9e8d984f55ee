- question: I don't get it. What's the joke on this bakery chalkboard?
  golden: |
    {1? The board stands outside a bakery and reads "We're here because we knead the dough."} {2 It is a pun: "knead the dough" sounds like "need the dough", meaning they need the money.} {3? A smiling loaf is drawn underneath.} {4? Shops often use jokes like this to attract passers-by.}
  answers:
    - |
      {2 Knead/need, and dough is slang for cash: they're working for the money. // ! Dough/doe, a female deer: they're hinting at venison pies. // ~ It's wordplay about baking.}
    - |
      Say it out loud and it has two readings.

      {2 On the surface, bakers work bread mixture with their hands. But you also hear "we need the dough", that is, "we have to earn a living". // ! On the surface, bakers work bread mixture with their hands. But you also hear "knee the dough", that is, they use their legs on it.}

      The pink chalk lettering and the wheat-sheaf border keep it light-hearted. {+ Words that sound alike in this way are called homophones.}
    - |
      {1 The sign outside the bakery says "We're here because we knead the dough"}, {3 above a smiling loaf}. {2 ! There's no double meaning; it simply tells you that the bread is handmade.} {4 Shops use such boards to draw people in.}
- question: Which mountain is this?
  golden: |
    {1? The photo shows a steep, pyramid-shaped peak reflected in a small lake.} {2 It is the Matterhorn}, {3? on the border of Switzerland and Italy}. {4? It is 4,478 m high and was first climbed in 1865.}
  answers:
    - |
      {2 The Matterhorn. // ! The Eiger. // ~ One of the Alps.}
    - |
      That hooked summit glowing orange at sunrise is hard to mistake. {2 It's the **Matterhorn**, or Cervino to Italians. // ! It's **Mont Blanc**, or Monte Bianco to Italians.} The photographer probably stood at about 2,750 m, a ten-minute walk from the railway. {+ The best reflections come on windless mornings from July to October.}
    - |
      {1 A steep pyramid of a peak is mirrored in a small lake.} {2 ! This is Mount Assiniboine}, {3 ! in the Canadian Rockies}.
- question: How much money is on the table?
  golden: |
    {1? There are three quarters, two dimes and four pennies.} {2? That is 75 + 20 + 4 cents.} {3 The total is 99 cents.}
  answers:
    - |
      {3 $0.99 // One cent short of a dollar. // ! $9.90 // ~ Less than a dollar.}
    - |
      I can see nine US coins, none overlapping. Counting up from the largest: 25, 50, 75, 85, 95, and then the copper ones.

      {3 You've got **99¢**. // ! You've got **$1.15**.} {+ None of them looks rare.}
    - |
      {1 ! There are three quarters, two nickels and four pennies.} {2 ! That's 75 + 10 + 4.} {3 ! The total is 89 cents.}
- question: Two trains are 300 km apart and head towards each other at 70 km/h and 80 km/h, leaving at 1 pm. When do they meet?
  golden: |
    {1? They close the gap at 70 + 80 = 150 km/h}, {2? so it takes 300 / 150 = 2 hours}. {3 They meet at 3 pm.}
  answers:
    - |
      {3 At 15:00. // 3 pm. // ! 2 pm. // ~ In the afternoon.}
    - |
      Let t be the time in hours, so 70t = 300 − 80t.

      | Elapsed | Slow train | Fast train | Gap |
      |---|---|---|---|
      | 1 h | 70 km | 80 km | 150 km |
      | 2 h | 140 km | 160 km | 0 km |

      {3 They pass each other at **three in the afternoon**. // ! They pass each other at **four in the afternoon**.} {+ That's 140 km from where the slower one started.}
    - |
      {1 Their closing speed is 150 km/h}, and {2 300 / 150 = 2 hours}. {3 ! So they meet at 2 pm.}
- question: Which dishes on this menu are gluten-free?
  golden: |
    {1? The menu marks gluten-free dishes with "GF".} They are {2 the lentil soup}, {3 the grilled salmon} and {4 the chocolate mousse}. {5? A footnote asks guests to tell staff about allergies.}
  answers:
    - |
      {2 Lentil soup // ! Onion soup}, {3 grilled salmon // ! battered cod // ~ one of the mains} and {4 chocolate mousse // ! chocolate brownie}.
    - |
      Good news: out of 14 dishes, you can put together a full three-course meal.

      - To start: {2 the soup made with lentils ($8) // ! the tomato bruschetta ($8)}
      - Main: {3 salmon from the grill ($23) // ! steak from the grill ($23)}
      - Dessert: {4 the chocolate mousse ($9) // ~ ask your server}

      {5 Do mention any allergy when you order. // -} {+ The "V" labels mean vegetarian, which is a separate matter.}
    - |
      {1 Look for the "GF" mark.} It appears beside {2 the lentil soup} and {3 the grilled salmon}. {4 ! None of the desserts is gluten-free.} {5 Tell the staff about any allergies.}
- question: Does Nerith Labs pay a dividend?
  golden: |
    {1 No, Nerith Labs does not pay a dividend.} {2? The 10-K says it intends to keep its earnings to fund research.} {3? It did buy back $50 million of shares in 2023.}
  answers:
    - |
      {1 No. // It pays none. // ! Yes, quarterly. // ~ That is up to its board.}
    - |
      I checked Item 5 and the financing section of the cash flow statement, which shows a $200m loan repayment and $12m from option exercises. {1 Shareholders receive no dividend from the company. // ! Shareholders receive a small dividend from the company.} {2 Profits are ploughed back into R&D. // -} {+ That's common for a biotech of its size.}
    - |
      {2 The 10-K says earnings will be kept to fund research.} {1 ! Even so, it does pay a dividend}, {3 ! which came to $50 million in 2023}.
- question: Will the bulb light up in this circuit?
  golden: |
    {1? The diagram shows a battery, a bulb and two switches in series.} {2? Switch S1 is closed but S2 is open, so there is no complete path.} {3 The bulb will not light.}
  answers:
    - |
      {3 No, it stays off. // ! Yes, it comes on. // ! Yes, but dimly.}
    - |
      Let's trace the wire from the positive terminal of the 9 V cell. It runs along the top, down the right side, and then reaches a gap. Current is therefore 0 A. {3 **The lamp remains dark.** // ! **The lamp glows at half brightness.** // ~ **That decides what the lamp does.**} {+ If you closed both switches, it would light. // Wired in parallel, one closed switch would have been enough. // !3 Since one switch is closed, though, it does light up.}
    - |
      {1 There's a battery, a bulb and two switches in series.} {2 ~ S1 is closed}, so current flows and {3 ! the bulb lights}.
- question: Which sport is being played?
  golden: |
    {1 They are playing curling.} {2? One player slides a granite stone along the ice while two others sweep in front of it.} {3? The red and blue rings in the distance are called the house.}
  answers:
    - |
      {1 Curling. // ! Ice hockey. // ~ A winter sport.}
    - |
      The picture was taken in an indoor arena, with three athletes in matching navy jackets and a sparse crowd. {1 The game is **curling** // ! The game is **bandy**}, which has teams of several players and a long history in northern countries. {+ Unlike in hockey, nobody here is wearing skates.}
    - |
      {2 A player slides a stone across the ice as two others sweep ahead of it}, {3 ~ towards red and blue rings}. {1 ! This is shuffleboard.}
- question: What number goes in the highlighted Sudoku cell?
  golden: |
    {1? The row already has 1, 2, 4, 5, 8 and 9.} {2? The column has a 3 and the box has a 6.} {3 The cell must be 7.}
  answers:
    - |
      {3 7 // Seven. // ! 3 // ! Either 6 or 7.}
    - |
      The yellow square is in row 5, column 2. Going by its row, the candidates are 3, 6 and 7. {2 A 3 sits further up the same column, and there's a 6 in the same block. // -} {3 Write in a **7**. // ! Write in a **6**. // ~ Write in the one that's left.} {+ After that, look at row 5, column 8, which becomes easy.}
    - |
      {1 The row contains 1, 2, 4, 5, 8 and 9}, and {2 ~ the box has a 6}. {3 ! So the answer is 3.}
- question: A bag has 3 red and 2 blue marbles. Two are drawn without replacement. What is the chance that both are red?
  golden: |
    {1? The first is red with probability 3/5 and the second with probability 2/4.} {2 The chance is 3/10}, {3? the product of the two}.
  answers:
    - |
      {2 30% // 0.3 // ! 36% // ! 3/5}
    - |
      Count pairs instead. There are C(5,2) = 10 ways to pick two marbles, all equally likely, and C(3,2) = 3 of them are all red. {2 It happens **three times in ten**. // ! It happens **seven times in ten**. // ~ It happens **less than half the time**.} {+ With replacement it would be 9/25. // For comparison, two blues have a 10% chance.}
    - |
      {1 ! Each draw is red with probability 3/5.} {3 Multiplying the two} {2 ! gives 9/25}.
- question: What is the largest expense in this pie chart, and what share is it?
  golden: |
    {1 Housing is the largest expense}, {2 at 38%}. {3? Food comes second at 21%, followed by transport at 15%.} {4? The chart is titled "Monthly household budget".}
  answers:
    - |
      {1 Housing // ! Food}, {2 38% // ! 28% // ~ a big share}.
    - |
      There are six slices, and the thinnest is entertainment with 5%. {1 The dark blue wedge for **housing** dwarfs the rest // ! The dark blue wedge for **transport** dwarfs the rest}, {2 taking 38 cents of every dollar // ! taking 83 cents of every dollar // ~ taking a good part of every dollar}. {+ Planners often suggest keeping that category near 30%.}
    - |
      {4 In this "Monthly household budget" chart}, {1 housing is the biggest item}, {2 ! at 21%}. {3 ~ Food and transport follow.}
- question: Why is the cat sitting like that?
  golden: |
    {1? The cat is sitting on the floor with all four paws tucked under its body and its eyes half closed.} {2 It sits that way because it feels relaxed and safe.} {3? The pose is nicknamed the "loaf".}
  answers:
    - |
      {2 It's comfortable and at ease. // ! It's tense and about to pounce. // ~ Cats do that sometimes.}
    - |
      {3 Ah, the classic cat loaf! // -} Your tabby has picked a sunny patch of rug, and its ears are pointing forward. {2 It's a sign of contentment: it senses no threat, so it has no need to be ready to run. // ! It's a sign of anxiety: it senses a threat, so it is making itself as small as it can.} {+ Adult cats rest for 12 to 16 hours a day.}
    - |
      {1 Its paws are tucked beneath it and its eyes are half shut}, {3 a pose known as the "loaf"}. {2 ! It's doing this because its stomach hurts.}
