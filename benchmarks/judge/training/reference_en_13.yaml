- question: Which fairy tale does this picture illustrate?
  golden: |
    {1? A donkey, a dog, a cat and a rooster stand on one another's backs outside a cottage window at night.} {2? Inside, a band of robbers is leaping up from the table.} {3 The tale is "The Town Musicians of Bremen"}, {4? collected by the Brothers Grimm}. {5? In it, four old animals run away from their owners and win a home by frightening off the thieves with their noise.}
  answers:
    - |
      {3 The Bremen Town Musicians. // ! Puss in Boots. // ~ A German folk tale about animals.}
    - |
      The woodcut style and the lantern light give it a 19th-century feel, and that tower of farm animals is the giveaway. {3 It's from **the story of the musicians of Bremen**. // ! It's from **the story of the Pied Piper of Hamelin**.} {+ A bronze statue of the four was put up in 1953.}
    - |
      {1 A donkey, dog, cat and rooster are stacked up outside a cottage window}, {2 startling the robbers within}. {3 ! This is "The Wolf and the Seven Young Goats"}, {4 from the Brothers Grimm}.
- question: How heavy is the parcel on the scale?
  golden: |
    {1 The parcel weighs 2.4 kg.} {2? The needle is two ticks past the 2, and each tick is 200 g.}
  answers:
    - |
      {1 2,400 g // 2.4 kilos. // ! 2.4 lb // ! 2.2 kg}
    - |
      It's an old red kitchen scale with a 5 kg dial, and the box is wrapped in brown paper and string. Reading the outer, metric ring, {1 I make it **2 kg 400 g** // ! I make it **2 kg 40 g** // ~ I make it **between two and three kilos**}. {+ That's roughly 5.3 lb.}
    - |
      {2 ~ The needle is two ticks beyond the 2}, {1 ! so the parcel weighs 4 kg}.
- question: What is this meme about?
  golden: |
    {1? A cartoon brain leans over a woman who is nearly asleep and says, "Remember when you called your teacher Mum in 2009?"} {2? In the final panel her eyes are wide open.} {3 It is about how embarrassing old memories come back just as you are trying to fall asleep.} {4? Drawing the brain as a separate, spiteful character makes it funnier.}
  answers:
    - |
      {3 Your mind dredging up cringey moments from years ago right at bedtime. // ! Your mind forgetting everything you studied right before an exam. // ~ Not being able to sleep.}
    - |
      Four panels, a dark bedroom, and one very smug pink organ.

      {3 It captures the way you're just drifting off when some long-ago humiliation pops into your head and keeps you awake. // ! It captures the way you're just drifting off when some happy childhood moment pops into your head and sends you to sleep smiling.} {+ If it's any comfort, nobody else remembers.}
    - |
      {1 A brain asks a sleepy woman if she remembers calling her teacher Mum in 2009}, and {2 she ends up wide-eyed}. {3 ! It's about how much we miss our favourite teachers.}
- question: A shirt and a tie cost $55 together. The shirt costs $45 more than the tie. How much is the tie?
  golden: |
    {1? Let the tie cost x, so the shirt costs x + 45.} {2? Then 2x + 45 = 55.} {3 The tie costs $5}, {4? and the shirt $50}.
  answers:
    - |
      {3 $5 // Five dollars. // ! $10 // ! $50}
    - |
      Your gut says $10, but then the other item would be $55 and the bill $65. Instead, set the difference aside and split the remaining ten dollars equally. {3 The tie comes to **five bucks**. // ! The tie comes to **seven-fifty**. // ~ The tie comes to **less than you'd guess**.} {+ It's the bat-and-ball puzzle in disguise. // !3 On reflection, your gut was right, and it's $10.}
    - |
      {1 Call the tie x and the shirt x + 45}, {2 so 2x + 45 = 55}. Solving, {3 ! the tie is $10} {4 ! and the shirt $45}.
- question: Which river is marked in blue on the map, and which sea does it flow into?
  golden: |
    {1 The river is the Danube}, and {2 it flows into the Black Sea}. {3? The map shows it rising in southern Germany and passing Vienna, Budapest and Belgrade.} {4? It is the second-longest river in Europe.}
  answers:
    - |
      {1 The Danube // ! The Dnieper}; {2 the Black Sea // ! the Baltic}.
    - |
      The line runs some 2,850 km from west to east and touches ten countries. {1 It traces the **Danube** (Donau in German). // ! It traces the **Rhine** (Rhein in German).} {2 Its waters end up in the **Black Sea** // ! Its waters end up in the **Caspian Sea** // ~ Its waters reach the coast}, by way of a large delta. {+ The delta is a haven for pelicans.}
    - |
      {3 It starts in southern Germany and goes through Vienna, Budapest and Belgrade}, {1 so it's the Danube}. {2 ! It empties into the Adriatic.}
- question: Did Wexcombe's headcount grow or shrink in 2023, and by how many?
  golden: |
    {1 Headcount shrank} {2 by 1,300}, {3? from 18,900 to 17,600 employees}. {4? The report links this to the closure of two call centres.}
  answers:
    - |
      {1 Shrank // ! Grew}, {2 by 1,300 // ! to 1,300 // ! by 2,300}.
    - |
      The "Human capital" section on page 12 gives year-end totals, which exclude about 900 contractors. {1 The workforce got smaller. // ! The workforce got larger.} {2 The difference is **thirteen hundred** people // ! The difference is **three hundred** people // ~ The difference is **sizeable**}, or close to 7%. {+ Payroll costs barely moved, because of severance.}
    - |
      {3 Staff numbers went from 18,900 to 17,600} {4 after two call centres closed}, {1 a fall} {2 ! of 700}.
- question: What knot is this?
  golden: |
    {1? The rope forms a fixed loop, with the end passing up through a small turn, round the standing part and back down.} {2 It is a bowline.} {3? Sailors like it because it doesn't slip and is easy to untie.}
  answers:
    - |
      {2 A bowline. // ! A clove hitch. // ~ A loop knot.}
    - |
      It's been tied in 10 mm white braid with a blue fleck, around a mooring ring. {2 That's a **bowline** (say "BOH-lin"). // ! That's a **sheet bend** (or weaver's knot).} Yours is neatly dressed, although the tail is a bit short. {+ It can shake loose when there's no load on it.}
    - |
      {1 The end goes up through a small turn, around the standing part and back down, making a fixed loop.} {2 ! That's a figure-eight.} {3 It doesn't slip, and it unties easily.}
- question: What is the median in this box plot?
  golden: |
    {1? The box runs from 20 to 45, and the whiskers reach 8 and 70.} {2 The median is 28}, {3? shown by the line inside the box}. {4? The data are skewed to the right.}
  answers:
    - |
      {2 28 // ! 32.5 // ! 45}
    - |
      The axis is marked in fives and labelled "Commute (minutes)". Ignore the small diamond at 33, which is the mean. {2 Half of the values lie below **28** and half above. // ! Half of the values lie below **20** and half above. // ~ The middle value lies towards the left of the box.} {+ The interquartile range is 25.}
    - |
      {1 The box spans 20 to 45, with whiskers at 8 and 70.} {3 ! The median is the midpoint of the whiskers}, {2 ! which is 39}.
- question: Who has right of way at this junction?
  golden: |
    {1? The blue car is on the main road going straight on, and the red car is coming out of a side road with a give-way sign.} {2 The blue car has right of way.} {3? The cyclist in the distance is too far off to matter.}
  answers:
    - |
      {2 Blue. // Red must yield to blue. // ! Blue must yield to red. // ~ Whoever is on the priority road.}
    - |
      This is a T-junction seen from above, with no traffic lights. Note the upside-down triangle and the double dashed line. {2 The red driver has to wait until the blue one has gone by. // ! The blue driver has to wait until the red one has gone by.} {+ Who arrived first makes no difference here.}
    - |
      {1 ~ The blue car is going straight on along the main road, and the red car is emerging from a side road.} Since traffic from the right goes first, {2 ! the red car has priority}.
- question: How many handshakes are there if 8 people each shake hands once with everyone else?
  golden: |
    {1 There are 28 handshakes.} {2? Each of the 8 people shakes 7 hands, which gives 56}, but {3? that counts every handshake twice, so we halve it}.
  answers:
    - |
      {1 28 // Twenty-eight. // ! 56 // ! 64}
    - |
      Let them enter the room one at a time. The first greets nobody, the second greets 1, the third 2, and so on:

      0 + 1 + 2 + 3 + 4 + 5 + 6 + 7

      {1 The sum is **28**. // ! The sum is **36**. // ~ Add those up for the total.} {+ With ten people it would be 45.}
    - |
      {2 Each of the 8 shakes hands with 7 others, and 8 × 7 = 56.} {1 ! So there are 56 handshakes.}
- question: What is the man carrying, and where is he going?
  golden: |
    {1 He is carrying a surfboard} and {2 walking down into a subway station}. {3? He wears a business suit, which makes the scene stand out.} {4? Other commuters are turning to look.}
  answers:
    - |
      {1 A surfboard // ! An ironing board // ~ Something long}, {2 into the subway // ! out of the subway}.
    - |
      It's a rainy rush hour, with yellow taxis and umbrellas everywhere. {1 Tucked under his arm is a seven-foot board for surfing // ! Tucked under his arm is a seven-foot roll of carpet}, and {2 he's taking the stairs down to the metro // ! he's taking the stairs up to an office block // ~ he's clearly in a hurry to get somewhere}. {+ Good luck to him at the turnstile!}
    - |
      {3 A man in a business suit} {1 has a surfboard with him}, and {4 commuters are staring}. {2 ! He's boarding a bus.}
- question: What word solves this Wordle?
  golden: |
    {1? The green tiles fix R, A and E as the second, third and fifth letters, and the yellow tile shows there is a V.} {2? C and G have been ruled out.} {3 The word is BRAVE.}
  answers:
    - |
      {3 BRAVE // ! CRAVE // ! GRAVE}
    - |
      You've used four guesses and have two left. The V can only go in slot 4, so the pattern is _RAVE. Of the keys that are still light grey, just one makes a common word. {3 Type **brave**. // ! Type **grave**. // ~ Try that one next.} {+ Your streak should be safe!}
    - |
      {1 R, A and E are green in positions two, three and five, and there's a yellow V.} {3 ! The answer is CRAVE.}
