- question: Whose flag is this?
  golden: |
    {1? The flag has three horizontal stripes of blue, black and white.} {2 It is the flag of Estonia.} {3? The colours are said to stand for the sky, the soil and the hope for freedom.}
  answers:
    - |
      {2 Estonia's. // ! Latvia's. // ~ A Baltic country's.}
    - |
      It's flying from a stone tower on a cloudy day. {2 That's the **Estonian** national flag // ! That's the **Finnish** national flag}, and its proportions look like 7:11. {3 Tradition links the colours to sky, earth and a longing for liberty. // -} {+ Botswana uses similar colours, but in five bands.}
    - |
      {1 Three horizontal stripes in blue, black and white} {2 ! make this the flag of Botswana}.
- question: What are the differences between the two pictures?
  golden: |
    {1? Both pictures show a farmyard with a tractor.} In the right-hand one, {2 the weathervane is missing}, {3 the barn door is open} and {4 there is an extra duck in the pond}.
  answers:
    - |
      On the right: {2 no weathervane // ! no chimney}, {3 open barn door // ! broken barn door}, {4 one more duck // ! one duck fewer // ~ something about the pond}.
    - |
      I scanned the two drawings from top to bottom. The clouds, the fence and the farmer's hat all match.

      1. **Roof:** {2 only the left picture has a weathervane // ! only the right picture has a weathervane}.
      2. **Barn:** {3 its door is shut on the left but stands open on the right // ! its door is shut on the right but stands open on the left}.
      3. **Pond:** {4 the ducks go from two on the left to three on the right // ! the ducks go from three on the left to two on the right // ~ have a close look at the ducks}.
    - |
      {1 Each picture shows a farmyard and a tractor.} In the right one, {2 the weathervane is gone} and {3 the barn door is open}. Everything else is identical, {4 ! including the ducks}.
- question: What is Quillon Energy's debt-to-equity ratio for 2023?
  golden: |
    {1? Total debt is $1.8 billion, made up of $0.3 billion short-term and $1.5 billion long-term.} {2? Shareholders' equity is $2.4 billion.} {3 The ratio is 0.75.}
  answers:
    - |
      {3 0.75 // 75% // ! 1.33 // ~ Below 1.}
    - |
      I've counted interest-bearing borrowings and left out leases ($210m) and trade payables ($640m). 1,800 ÷ 2,400 means that {3 Quillon owes **75 cents for each dollar of equity** // ! Quillon has **75 cents of equity for each dollar it owes**}. {+ That's modest for a utility, where 1.2 or more is common. // In 2022 it stood at 0.81.}
    - |
      {1 Debt totals $1.8 billion ($0.3 billion short-term and $1.5 billion long-term)}, and {2 equity is $2.4 billion}. {3 ! The debt-to-equity ratio is 0.43.}
- question: What is this meme saying?
  golden: |
    {1? A skeleton sits on a park bench under the caption "Me waiting for my friend who said 5 minutes."} {2 It jokes that the friend takes so long that the person has died waiting.} {3? The humour comes from exaggeration.}
  answers:
    - |
      {2 The friend's "5 minutes" lasts so long you'd be bones before they came. // ! The friend came so early that you had no time to get dressed. // ~ It's about waiting and friendship.}
    - |
      This is a well-worn template, usually with white Impact lettering and some autumn leaves on the ground. {2 The gag is that a pal who swears they're nearly there is so wildly late that a whole lifetime passes, leaving only your remains. // ! The gag is that you swear you're nearly there but are so wildly late that a whole lifetime passes, leaving only your pal's remains.} {+ Send it to the worst timekeeper you know!}
    - |
      {1 There's a skeleton on a bench, captioned "Me waiting for my friend who said 5 minutes."} {3 It uses exaggeration} {2 ! to joke about how thin the person has become on a diet}.
- question: In this floor plan, which room is directly opposite the kitchen?
  golden: |
    {1 The bathroom is directly opposite the kitchen.} {2? Their doors face each other across the hallway.} {3? The two bedrooms are at the far end.}
  answers:
    - |
      {1 The bathroom. // ! The study. // ~ One of the smaller rooms.}
    - |
      The flat measures 74 m², with the entrance at the bottom of the drawing. The kitchen (3.2 × 2.8 m) is the first room on your left. {1 Step out of it and you're facing the **bathroom**. // ! Step out of it and you're facing the **main bedroom**.} {+ The living room is next door to the kitchen, on the same side.}
    - |
      {3 The two bedrooms lie at the far end of the hallway.} {1 ! Opposite the kitchen is the utility room}, {2 with the doors facing each other across the hall}.
- question: It takes 4 painters 6 days to paint a school. How long would 3 painters take?
  golden: |
    {1? The job needs 4 × 6 = 24 painter-days.} {2 Three painters would take 8 days.} {3? Fewer workers need more time, so the relation is inverse.}
  answers:
    - |
      {2 8 days. // ! 4.5 days. // ~ Longer.}
    - |
      Each person covers 1/24 of the building per day, so a crew of three covers 3/24. With 75% of the workforce, the time is multiplied by 4/3. {2 They'd finish in **eight days**. // They'd need **two days more than the original six**. // ! They'd finish in **seven days**.} {+ This assumes everyone works at the same pace.}
    - |
      {1 The job is 24 painter-days.} {3 ! Time is directly proportional to the number of workers}, so {2 ! three painters need 4.5 days}.
- question: What's the temperature on this thermometer?
  golden: |
    {1 It reads −8°C.} {2? The red column ends four small marks below zero, and each mark is 2 degrees.} {3? There is frost on the frame.}
  answers:
    - |
      {1 Minus 8 Celsius. // ! 8°C. // ! −8°F.}
    - |
      This is a garden thermometer nailed to a fence, with a scale from −30 to 50. The liquid stops just above the −10 line, so {1 it's **eight degrees below freezing** in Celsius // ! it's **twelve degrees below freezing** in Celsius // ~ it's **well below freezing**}. {+ That's about 18°F. // Wrap up warm!}
    - |
      {2 ~ The red column ends four small marks below zero}, {1 ! so it reads −4°C}. {3 You can see frost on the frame.}
- question: What is the answer to this rebus?
  golden: |
    {1? The word HEAD is written above the word HEELS, with a line between them.} {2 The answer is "head over heels"}, {3? which means deeply in love}.
  answers:
    - |
      {2 Head over heels. // ! From head to toe. // ~ A common saying about the body.}
    - |
      In puzzles like this, position is the clue: read the layout as you would a fraction. Both words are in black capitals on a yellow card. {2 You get **"head over heels"**. // ! You get **"heels over head"**.} {3 It describes someone who's smitten. // -} {+ Want another? Try "STAND" above "I".}
    - |
      {1 HEAD is written above HEELS, with a line in between.} {2 ! The solution is "headline".}
- question: What does this French notice say?
  golden: |
    {1? The handwritten notice is taped to a shop door.} {2 It says the shop is closed for holidays} and {3 will reopen on 2 September}. {4? Many small French shops shut in August.}
  answers:
    - |
      {2 Closed for vacation // ! Closed for renovation // ~ Closed}, {3 back on September 2 // ! back on December 2 // ~ back later}.
    - |
      It's written in blue marker, with a little sun doodled in one corner and a "Merci!" at the bottom. {2 The owners have shut up shop to take their annual break. // ! The owners have shut up shop because of illness.} {3 Business resumes on the 2nd of September. // ! The closure begins on the 2nd of September.} {+ No phone number is given.}
    - |
      {1 This handwritten note on the shop door} says {2 they're closed for the holidays} {3 ! until 12 August}. {4 That's common for small shops in France in August.}
- question: Which region contributed most to Tessaly Group's revenue, and which grew fastest?
  golden: |
    {1 North America contributed the most}, {2? with $3.1 billion of the $6.0 billion total}. {3 Asia-Pacific grew fastest}, {4? at 19%}. {5? Europe was flat.}
  answers:
    - |
      Largest: {1 North America // ! Europe}. Fastest-growing: {3 APAC // ! Latin America // ~ a smaller region}.
    - |
      The geographic note splits sales into four regions. {1 None brings in more than **North America** // ! None brings in less than **North America**}, though it advanced by just 4%. {3 For momentum, **Asia-Pacific** beat all the others // ! For momentum, **Asia-Pacific** trailed all the others}, going from $840m to $1.0bn. {+ These are reported figures, not constant-currency ones.}
    - |
      {1 North America was the largest region}, {2 at $3.1 billion out of $6.0 billion}, and {3 ! it also grew the fastest}. {5 Europe didn't move.}
- question: What kind of cloud is this?
  golden: |
    {1? The cloud is smooth and lens-shaped, and sits above a mountain ridge.} {2? Such clouds form when moist air flows over high ground in waves.} {3 It is a lenticular cloud.}
  answers:
    - |
      {3 Lenticular. // ! Cumulonimbus. // ~ A mountain cloud.}
    - |
      No, it's not a UFO! That stack of pancakes, lit pink by the sunset, is {3 a **lenticular** (altocumulus lenticularis) // ! a **mammatus** (cumulonimbus mamma)}. It may seem to hang still for hours, even in a 100 km/h wind. {+ Glider pilots love them, while airliners steer clear. // !3 Then again it may be a shelf cloud; the two are equally likely.}
    - |
      {1 A smooth, lens-shaped cloud hangs over a ridge.} {2 It formed as moist air flowed in waves over high ground.} {3 ! It's a cirrus cloud.}
- question: Which way does the last gear turn?
  golden: |
    {1? There are four gears in a row, and the first turns clockwise.} {2? Each gear turns the opposite way to its neighbour.} {3 The last gear turns anticlockwise.}
  answers:
    - |
      {3 Counterclockwise. // ! Clockwise. // ! It can't turn.}
    - |
      The sizes (12, 24, 18 and 36 teeth) affect speed but not direction. What matters is the number of contact points: three, which is odd. {3 So the final wheel spins **counter-clockwise**. // ! So the final wheel spins **clockwise**, like the first. // ~ So that settles the final wheel's direction.} {+ A fifth gear would go clockwise again.}
    - |
      {1 The first of the four gears turns clockwise}, and {2 each one reverses the direction}. {3 ! The last gear therefore turns clockwise.}
