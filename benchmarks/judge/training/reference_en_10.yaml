- question: What is this place?
  golden: |
    {1? The photograph shows an ornate facade carved straight into a rose-coloured cliff, seen through a narrow gorge.} {2? Two camels rest in front of it, and a few tourists give a sense of scale.} {3 This is the Treasury at Petra, in Jordan.} {4? It was cut by the Nabataeans about two thousand years ago, probably as a royal tomb.} {5? Its name comes from a legend that bandits hid gold in the urn at the top.} {6? Today it is a UNESCO World Heritage Site and the country's best-known attraction.}
  answers:
    - |
      {3 Petra's Treasury, Jordan. // ! Abu Simbel, Egypt. // ~ An ancient site in the Middle East.}
    - |
      {3 You're looking at **Al-Khazneh ("the Treasury") in the Jordanian city of Petra**. // ! You're looking at **Qasr al-Farid ("the Lonely Castle") in the Saudi site of Hegra**.}

      It's nearly 40 m high, with six Corinthian columns on the lower level. Visitors reach it on foot, and film fans may know it from the movies. {+ Morning light, from about 9 to 11, is best for photos.}
    - |
      {1 An ornate front has been carved into a pink cliff at the end of a narrow gorge}, {2 with two camels and some tourists before it}. {3 ! These are the Lycian tombs of Myra, in Turkey.} {4 ~ They are about two thousand years old} and {6 are listed by UNESCO}.
- question: Can you explain this comic?
  golden: |
    {1? In the first panel, a fish in a bowl dreams of the open sea.} {2? In the second, it leaps out of the window and lands in the ocean.} {3? In the last, it cowers among sharks and dreams of the bowl.} {4 The point is that we always long for what we don't have, and only value our situation once it is gone.} {5? The first and last panels have the same layout, which underlines the reversal.} {6? There is no dialogue, only thought bubbles.}
  answers:
    - |
      {4 The grass is always greener: we crave the other life, and miss the old one when we get it. // ! Fortune favours the brave: take the leap and you'll never look back. // ~ It makes a point about life, using a fish.}
    - |
      It's a three-part strip in soft watercolours, starring a goldfish with big, expressive eyes.

      {4 The artist is saying that contentment always seems to be somewhere else. We yearn for what we lack, and appreciate what we had only after giving it up. // ! The artist is saying that keeping pets is cruel. Animals belong in the wild, and are happy only after they've been set free.} {+ Many readers apply it to changing jobs.}
    - |
      {1 A fish in a bowl dreams of the sea}, {2 jumps through the window into the ocean}, and {3 ends up among sharks, dreaming of the bowl}. {6 It's told entirely in thought bubbles.} {4 ! It's a warning about ocean pollution.}
- question: What is the three-year average of Bexley Instruments' net profit margin for FY2020 to FY2022?
  golden: |
    {1? Net profit margin is net income divided by revenue.}
    - {2? FY2020: 48 / 800 = 6.0%}
    - {3? FY2021: 72 / 900 = 8.0%}
    - {4? FY2022: 100 / 1,000 = 10.0%}

    {5 The three-year average is 8.0%.} {6? The margin rose each year, as software became a larger part of sales.} {7? All figures are in millions of dollars, from the consolidated income statement.}
  answers:
    - |
      {5 8% // ! 10% // ! 24%}
    - |
      I took a simple mean of the annual ratios, using profit attributable to shareholders. They sum to 24 points, and there are 3 of them. {5 On average, Bexley kept **eight cents per dollar** of sales. // ! On average, Bexley kept **eighty cents per dollar** of sales. // ~ On average, Bexley kept **a respectable share** of sales.} {+ Gross margin was far higher, at around 44%. // !5 To sum up, the average margin is 9.0%.}
    - |
      {1 Net margin is net income over revenue}: {2 6.0% in FY2020}, {3 8.0% in FY2021} and {4 10.0% in FY2022}. {6 It improved every year as software sales grew.} {5 ! The average is 12.0%.}
- question: What's wrong with my tomato plant?
  golden: |
    {1? Several of the fruits have a dark, sunken, leathery patch on the underside, while the leaves look healthy.} {2 This is blossom end rot.} {3? It happens when the fruit doesn't get enough calcium, most often because of uneven watering.} {4? It is not an infection and won't spread to other plants.} {5? Later fruits are often fine, and a layer of mulch helps to keep the soil evenly moist.}
  answers:
    - |
      {2 Blossom end rot. // ! Late blight. // ~ The fruit is damaged.}
    - |
      Don't worry, this is very common in pots like your 20-litre one. I can't see any insects, webbing or mould. {2 Your tomatoes have what gardeners call **blossom-end rot** (BER). // ! Your tomatoes have what gardeners call **sunscald**.} {+ Pick off the affected ones so that the plant can put its energy into new fruit. // Eggshells are a popular remedy, but they break down too slowly to help.}
    - |
      {1 The fruits have dark, sunken, leathery patches underneath, although the leaves are healthy.} {2 ! It's anthracnose}, {4 ! a fungal infection that will spread to neighbouring plants}. {5 ~ Mulch may help.}
- question: You have a 3-litre jug and a 5-litre jug. Fill the 5, pour it into the 3 until full, empty the 3, then pour the rest of the 5 into the 3. How much is in each?
  golden: |
    {1? After the first pour, the big jug has 2 litres and the small one has 3.} {2? Emptying the small jug leaves those 2 litres, which are then moved across.} At the end, {3 the 3-litre jug holds 2 litres} and {4 the 5-litre jug is empty}.
  answers:
    - |
      Small jug: {3 2 L // ! 3 L}. Big jug: {4 0 L // nothing // ! 2 L}.
    - |
      Write the state as (big, small). We go (5, 0), then (2, 3), then (2, 0), and make one last transfer.

      {4 There's not a drop left in the larger jug // ! There's one litre left in the larger jug}, while {3 the smaller one contains two litres // ! the smaller one is full to the brim // ~ the smaller one is partly full}. {+ Two more moves would give you the classic 4 litres.}
    - |
      {1 The first pour leaves 2 litres in the big jug and 3 in the small one.} In the end, {3 ! the 3-litre jug is empty} and {4 ! the 5-litre jug holds 2 litres}.
- question: From the boarding pass, what are my seat, gate and boarding time?
  golden: |
    {1? This is a Norvik Air pass for flight NV218 to Oslo.} {2 Your seat is 23C}, {3 the gate is B14} and {4 boarding starts at 16:05}. {5? The flight itself departs at 16:40.}
  answers:
    - |
      Seat {2 23C // ! 23F}, gate {3 B14 // ! D14}, boarding {4 4:05 pm // ! 4:40 pm // ~ in the afternoon}.
    - |
      Here's what you need:

      | | |
      |---|---|
      | Be ready to board at | {4 16:05 // ! 15:05} |
      | Go to | {3 Gate B14 // ! Gate B41 // ~ Pier B} |
      | Sit in | {2 Row 23, seat C // ! Row 14, seat B // ~ Row 23} |

      You're in group 3, with one checked bag. {+ Gates can change, so keep an eye on the screens. // ! You also have free lounge access.}
    - |
      {1 For Norvik Air flight NV218 to Oslo}, {2 you're in seat 23C} and {3 leave from gate B14}. {4 ! Boarding begins at 16:40.}
- question: What game are they playing?
  golden: |
    {1? Two elderly men sit at a café table with a hinged wooden board between them.} {2? The board has 24 long triangles in alternating colours, with round light and dark pieces stacked on them, and one man is throwing a pair of dice.} {3 The game is backgammon.} {4? It is one of the oldest board games, and is very popular in Turkey and Greece.} {5? The aim is to bring all your pieces home and take them off first.}
  answers:
    - |
      {3 Backgammon. // ! Checkers. // ~ A traditional board game.}
    - |
      Between the tulip-shaped tea glasses and the ashtray, {3 they've got a round of **backgammon** going // ! they've got a round of **mancala** going // ! they've got a round of **dominoes** going}. The gentleman in the flat cap seems to be ahead, and has just rolled a 6 and a 4. {+ A match usually takes no more than half an hour.}
    - |
      {1 Two old men at a café share a hinged wooden board} {2 with 24 triangles, round pieces and two dice}. {3 ! They're playing nine men's morris}, {4 ~ one of the oldest board games}.
- question: What legal matter does Ferrand Chemicals flag as material in its 2022 report?
  golden: |
    {1 It flags a class action over groundwater contamination near its Ohio plant.} {2? The suit was filed in March 2021 by local residents.} {3? The company denies the claims, and says it cannot yet estimate a loss.} {4? Other proceedings are described as routine.}
  answers:
    - |
      {1 A class-action suit about polluted groundwater around its Ohio site. // ! A class-action suit about unpaid overtime at its Ohio site. // ~ A lawsuit in Ohio.}
    - |
      Item 3 runs to about two pages and refers the reader to note 17. {1 The one case singled out is a group lawsuit alleging that Ferrand's factory in Ohio tainted the water underground. // ! The one case singled out is Ferrand's own lawsuit alleging that a neighbour in Ohio tainted the water under its factory.} {+ No trial date has been set.}
    - |
      {4 ~ Ferrand describes its proceedings as routine}, and {1 ! reports no material legal matters for 2022}.
- question: Which way is the wind blowing in this photo?
  golden: |
    {1 The wind is blowing from left to right.} {2? The flags, the chimney smoke and the woman's scarf all stream towards the right edge.}
  answers:
    - |
      {1 Towards the right. // From the left. // ! From the right. // ~ Sideways.}
    - |
      The best evidence is the dune grass, which is bent almost flat, and the kite above the pier. I'd estimate 30 to 40 km/h. {1 It comes in on the left side of the frame and heads out on the right. // ! It comes in on the right side of the frame and heads out on the left.} {+ I can't give a compass direction without knowing which way the camera faced.}
    - |
      {2 The flags, smoke and scarf are all streaming to the right}, {1 ! so the wind is blowing from right to left}.
- question: How many students in the Venn diagram play tennis but not football?
  golden: |
    {1? The tennis circle contains 9 in its own part and 4 in the overlap.} {2 Nine students play tennis but not football.} {3? Another 12 play only football, and 5 play neither.}
  answers:
    - |
      {2 9 // ! 13 // ! 4}
    - |
      The class has 30 members. Of these, 13 are inside the left ring, and we need to remove those shared with the right ring. {2 Tennis alone is played by **nine**. // ! Football alone is played by **nine**, and tennis alone by **twelve**.} {+ That's 30% of the class.}
    - |
      {1 The tennis circle has 9 in its own region and 4 in the overlap}, {2 ! so the answer is 13}. {3 Twelve play only football and five play neither.}
- question: A snail climbs 3 m up a 10 m well each day and slips back 2 m each night. On which day does it get out?
  golden: |
    {1? The snail gains 1 m for each full day and night}, {2? so after seven nights it is at 7 m}. {3 It gets out on day 8}, {4? when it climbs the last 3 m and reaches the top before it can slip}. {5? The tempting answer of 10 days overlooks that last step.}
  answers:
    - |
      {3 The eighth. // Day 8. // ! Day 10. // ! Day 7.}
    - |
      Track its highest point each evening: 3 m, 4 m, 5 m and so on, or n + 2 on day n. We need n + 2 ≥ 10. {3 **Freedom comes on the 8th day.** // ! **Freedom comes on the 9th day.** // ~ **Freedom comes sooner than you'd think.**} {+ For a 20 m well, it would be day 18. // !3 Allowing for the last night's slip, the real answer is day 10.}
    - |
      {1 The net gain is 1 m per day and night.} {2 After seven nights it's at 7 m}, and it has three more metres to go at that rate, so {3 ! it escapes on day 10}.
- question: What is the referee signalling?
  golden: |
    {1? The referee is drawing a rectangle in the air with both index fingers.} {2 She is signalling a video review.} {3? The shape stands for a TV screen.} {4? Players from both teams are crowding round her.}
  answers:
    - |
      {2 A VAR check. // That the replay will be reviewed. // ! A substitution. // ~ A stoppage.}
    - |
      The match clock shows 78 minutes, and a striker is down in the box. {2 Her gesture means the incident is going to be looked at again on video. // ! Her gesture means the incident happened inside the box, and a penalty is given.} {+ This usually takes a minute or two, which gets added on at the end.}
    - |
      {1 She traces a rectangle with her index fingers} {4 while players from both sides surround her}. {2 ! That's the signal for offside.}
