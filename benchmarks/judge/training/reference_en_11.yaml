- question: What fruit is this?
  golden: |
    {1? The fruit is about the size of a golf ball, with red skin covered in soft, green-tipped hairs.} {2? One has been cut open to show translucent white flesh around a single seed.} {3 It is a rambutan}, {4? a relative of the lychee from Southeast Asia}. {5? Its name comes from the Malay word for hair.} {6? It tastes sweet and slightly sour, a little like a grape.}
  answers:
    - |
      {3 Rambutan. // ! Lychee. // ~ A tropical one.}
    - |
      Those spiky-looking things piled in a market basket are {3 **rambutans** // ! **mangosteens** // ! **sweet chestnuts**}. The price card says 40 baht a kilo. To eat one, nick the rind with a thumbnail and twist. {+ They keep for about a week in the fridge. // Don't confuse them with longans, which are smooth and brown.}
    - |
      {1 It's golf-ball sized, with red skin and soft green-tipped hairs}, and {2 has clear white flesh around one seed}. {3 ! This is a lychee.} {6 The taste is sweet and a bit tart, rather like a grape.}
- question: Why do people find this image funny?
  golden: |
    {1? The image is split in two.} {2? The left half, labelled "The recipe", shows a perfect hedgehog cake with neat almond spines.} {3? The right half, labelled "Mine", shows a slumped brown lump with crooked teeth and staring eyes.} {4 The humour lies in the contrast between the polished result the baker expected and the horrifying one they got.} {5? It belongs to the "nailed it" genre, in which people cheerfully share their failures.}
  answers:
    - |
      {4 Expectation versus reality: the home-made cake is a monstrous version of the cute original. // ! The home-made cake has turned out far better than the professional original. // ~ It shows two hedgehog cakes.}
    - |
      Oh dear, those eyes! The icing has slid onto the plate, and the sweets used for the mouth don't help.

      {4 We laugh because someone set out to copy a flawless cookbook photo and produced nightmare fuel, and the two are side by side. // ! We laugh because someone set out to copy a flawless cookbook photo and a real hedgehog climbed onto the plate instead.} {+ It probably still tasted fine.}
    - |
      {1 There are two halves}: {2 "The recipe" has a neat hedgehog cake}, and {3 "Mine" has a slumped brown one with teeth}. {4 ! People find it funny because hedgehogs don't eat cake.}
- question: Can Ridgeway Hotels cover its interest payments from operating profit? Give the ratio.
  golden: |
    {1 Yes, it can.} {2 The interest coverage ratio is 4.5.} {3? That is operating profit of £135 million divided by interest expense of £30 million.} {4? Lenders generally like to see at least 3.}
  answers:
    - |
      {1 Yes // ! No}, {2 4.5× // ! 0.45× // ! 5.4×}.
    - |
      I used EBIT, not EBITDA (£190m), and left out £4m of interest income. {2 Earnings come to **four and a half times** the interest bill // ! Earnings come to **two and a half times** the interest bill // ~ Earnings can be set against the interest bill}, and {1 the group services its debt comfortably // ! the group is unable to service its debt}. {+ About 60% of its borrowing is at fixed rates.}
    - |
      {3 Operating profit is £135 million and interest expense is £30 million}, {2 ! a coverage ratio of 0.22}. {4 Lenders usually want 3 or more}, so {1 ! it can't}.
- question: Which planet is shown here?
  golden: |
    {1 This is Jupiter.} {2? The cream and brown bands are belts of cloud, and the large oval below the equator is the Great Red Spot.} {3? The small black dot is the shadow of a moon.}
  answers:
    - |
      {1 Jupiter // ! Saturn // ~ A gas giant}
    - |
      Nice capture, probably through an 8-inch telescope with a few hundred frames stacked. No rings are visible, so it isn't Saturn. {1 It's **Jupiter**, fifth from the Sun. // ! It's **Mars**, fourth from the Sun.} {+ Try again an hour later and you'll see that it has rotated.}
    - |
      {2 ~ The planet has cream and brown cloud bands and a large oval storm}, {3 with a moon's shadow showing as a black dot}. {1 ! It's Neptune.}
- question: What does this flowchart output if the input is 7?
  golden: |
    {1? The first diamond asks whether the number is even.} {2? As 7 is odd, we follow the "No" branch, which multiplies by 3 and adds 1.} {3 The output is 22.}
  answers:
    - |
      {3 22 // ! 21 // ! 3.5}
    - |
      Starting from the oval at the top, n = 7. Since 7 mod 2 = 1, we skip the left-hand box (n ÷ 2) and take the right-hand one. There's no loop back. {3 It prints **twenty-two**. // ! It prints **twenty-four**. // ~ It prints **the new value of n**.} {+ An input of 8 would give 4. // This is one step of the Collatz sequence.}
    - |
      {1 The diamond checks if the number is even.} {2 ! For 7 we take the "Yes" branch and halve it}, {3 ! so the output is 3.5}.
- question: The average of five numbers is 14. Four of them are 10, 12, 15 and 16. What is the fifth?
  golden: |
    {1? The five numbers must total 70.} {2? The four given total 53.} {3 The fifth number is 17.}
  answers:
    - |
      {3 17 // Seventeen. // ! 14 // ! 13.25}
    - |
      Compare each with the mean: −4, −2, +1 and +2. These come to −3, and deviations have to cancel out, so the missing value lies three above the mean. {3 **It's 17.** // ! **It's 11.** // ~ **Add that on and you have it.**} {+ The median of the full set is 15.}
    - |
      {1 The total has to be 70.} {2 ! The four known numbers add up to 51}, {3 ! so the fifth is 19}.
- question: What job does this person do?
  golden: |
    {1? The person wears a white suit with a mesh veil and is lifting a wooden frame out of a box.} {2? A metal smoker stands on the grass nearby.} {3 They are a beekeeper.}
  answers:
    - |
      {3 Beekeeper. // They're an apiarist. // ! Pest exterminator. // ~ Something outdoors.}
    - |
      The setting is an orchard in blossom, with five pastel-painted boxes in a row. From the protective gear and leather gloves, {3 this is someone who **looks after honeybees** // ! this is someone who **sprays fruit trees** // ! this is someone who **handles chemical spills**}, caught in the middle of a routine day. {+ It could of course be a hobby as much as a living.}
    - |
      {1 ~ They're in a white suit with a mesh mask}, {2 with a metal can on the grass beside them}. {3 ! This is a fencing coach.}
- question: On this trail map, which route to the summit is shortest, and how long is it?
  golden: |
    {1 The Ridge Trail is the shortest}, {2 at 3.2 km}. {3? The Lake Trail is 5.8 km and the Forest Loop is 7.1 km.} {4? The closely packed contour lines show that it is also the steepest.}
  answers:
    - |
      {1 Ridge Trail // ! Lake Trail}, {2 3.2 km // ! 3.2 miles}.
    - |
      Three paths leave the car park for the 1,240 m top. {1 The dashed red one, **Ridge Trail**, is the most direct // ! The dashed green one, **Forest Loop**, is the most direct}: {2 you'll walk **3,200 metres** // ! you'll walk **2,300 metres** // ~ you'll walk **just a few kilometres**}. {4 Be ready for the stiffest climb, though. // -} {+ There's no drinking water marked along the way.}
    - |
      {1 The shortest is the Ridge Trail}, {2 ! which is 5.8 km long}. {4 Its tight contours show it's the steepest too.}
- question: Which company did Ashlar Software acquire in 2023, and for how much?
  golden: |
    {1 Ashlar acquired Pinwheel Analytics} {2 for $260 million}. {3? The deal closed on 1 August and was paid for in cash.} {4? About $190 million of the price was recorded as goodwill.}
  answers:
    - |
      {1 Pinwheel Analytics // ! Pinnacle Robotics}, {2 $260M // ! $190M // ~ for a nine-figure sum}.
    - |
      The business combinations note lists one transaction. {1 **Pinwheel Analytics** was taken over by Ashlar // ! Ashlar was taken over by **Pinwheel Analytics**}, {2 at a price of **260 million dollars** // ! at a price of **260 million euros** // ! at an undisclosed price}. The target had some 340 staff and added $18m to revenue in its first five months. {+ Deal costs of $3m were expensed separately.}
    - |
      {1 It bought Pinwheel Analytics} {3 in a cash deal that closed on 1 August}. {2 ! The price was $190 million.}
- question: What does the Italian item "melanzane alla griglia" on this menu mean?
  golden: |
    {1 It means grilled aubergine.} {2? It is listed under "Contorni", the side dishes, at €6.} {3? It usually comes sliced, with olive oil and garlic.}
  answers:
    - |
      {1 Grilled eggplant. // ! Grilled melon. // ! Fried eggplant. // ~ A grilled vegetable.}
    - |
      You'll find it third from the bottom, between the roast potatoes and the mixed salad. It's pronounced meh-lan-TSAH-neh. {1 You'd be getting **eggplant cooked on the grill**. // ! You'd be getting **zucchini cooked on the grill**.} {+ It's normally vegan, but ask to be sure.}
    - |
      {2 That's one of the €6 side dishes}, {1 ! baked apples}, {3 usually sliced and dressed with olive oil and garlic}.
- question: Which line is longer in this picture?
  golden: |
    {1? The top line has fins pointing outward, and the bottom one has arrowheads.} {2 The two lines are the same length.} {3? This is the Müller-Lyer illusion, in which the fins make the top one look longer.}
  answers:
    - |
      {2 Neither; they're equal. // ! The top one. // ! The bottom one.}
    - |
      Your eyes will insist that it's the upper one. But cover the ends with two strips of paper and measure: each shaft spans 300 pixels. {2 **There's no difference in length.** // ! **There's still a small edge for the upper one.** // ~ **Appearances can deceive.**} {+ The effect persists even when you know about it.}
    - |
      {1 The top line has outward fins and the bottom one has arrowheads}, {3 ~ as in the Müller-Lyer figure}. {2 ! The top line is longer.}
- question: According to this schedule, who works on Thursday evening?
  golden: |
    {1? The rota has a column for each day and rows for morning and evening.} {2 Dmitri} and {3 Alice} work on Thursday evening. {4? Sam was down for it, but his name is crossed out.}
  answers:
    - |
      {2 Dmitri // ! Sam} and {3 Alice // ! Joanne // ~ one other}.
    - |
      I found the cell in the fourth column of the whiteboard, in the 5 pm to 11 pm row. {3 **Alice** is on duty // ! **Alice** has the night off}, and {2 so far as I can read the marker pen, **Dmitri** is covering that shift // ! so far as I can read the marker pen, **Dennis** is covering that shift}. {+ Joanne has the morning that day.}
    - |
      {1 The rota is laid out by day, with morning and evening rows.} Thursday evening is staffed by {4 ! Sam} and {3 Alice}, {2 ! while Dmitri is off}.
