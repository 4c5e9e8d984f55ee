- question: What is that thing on the roof?
  golden: |
    The object on the roof is {1 a solar water heater}. {2? It consists of a row of dark glass tubes joined to a horizontal silver tank.} {3? Water warmed in the tubes rises into the tank by itself, so no pump is needed.} {4? These systems are common in sunny countries such as Greece and China.}
  answers:
    - |
      {1 A solar hot-water system. // ! A solar panel for generating electricity. // ~ A piece of household equipment.}
    - |
      Next to the satellite dish, tilted at around 35 degrees, is {1 a unit that uses sunshine to heat the home's water // ! a unit that collects rain to supply the home's water}. I'd guess it holds 150 to 200 litres, which suits a family of four. {+ They generally last 15 years or more with little upkeep.}
    - |
      {2 I can see a row of dark glass tubes attached to a horizontal silver tank.} {1 ! It's the condenser of an air conditioner.} {4 They're widespread in sunny places like Greece and China.}
- question: How many chairs are empty?
  golden: |
    {1 Three chairs are empty.} {2? There are eight around the conference table, and five are occupied.} {3? One of the empty ones has a jacket over its back.}
  answers:
    - |
      {1 Three. // ! Five. // ! None.}
    - |
      This is a glass-walled meeting room, where a presenter is standing at a screen with two laptops open nearby. I see one free seat at the head of the table and two on the window side, {1 making **3** with nobody in them // ! making **4** with nobody in them // ~ so there's still some room}. {+ I haven't counted the sofa in the corridor.}
    - |
      {2 ! There are eight chairs around the table, and three are occupied.} {1 ! That leaves five empty}, {3 one with a jacket on it}.
- question: Why is this photo amusing?
  golden: |
    {1? A white van is stuck under a low bridge with its roof peeled back.} {2 The irony is that the van belongs to a measuring company, with the slogan "We always check the height" on its side.} {3? A yellow clearance sign is plainly visible above it.}
  answers:
    - |
      {2 A firm that boasts of always checking heights got its own van wedged under a bridge. // ! The bridge belongs to a firm that boasts of building the tallest bridges around. // ~ A van has got stuck under a bridge.}
    - |
      A police officer is scratching his head, and a line of cars is waiting behind some cones. But the best part is the lettering. {2 These are professional measurers who advertise that they never fail to check height, and that is exactly what they failed to do. // ! These are professional movers who advertise that they never fail to arrive on time, and that is exactly what they failed to do.} {+ Luckily nobody seems to be hurt.}
    - |
      {1 A white van has jammed under a low bridge and its roof is peeled back}, {3 right below a yellow clearance sign}. {2 ! What makes it amusing is that the roof resembles an opened sardine tin.}
- question: You invest $2,000 at 10% a year, compounded annually. How much interest have you earned after two years?
  golden: |
    {1? After one year the balance is $2,200, and after two it is $2,420.} {2 The interest earned is $420.}
  answers:
    - |
      {2 $420 // ! $400 // ! $2,420}
    - |
      Use I = P × ((1 + r)^n − 1), with P = 2000, r = 0.10 and n = 2. The growth factor is 1.21, so we need 21% of the principal.

      {2 You come out **420 dollars** ahead. // ! You come out **210 dollars** ahead. // ~ You come out a few hundred dollars ahead.} {+ Simple interest would have paid only $400. // Tax isn't taken into account.}
    - |
      {1 The balance reaches $2,200 after one year and $2,420 after two.} {2 ! So you've earned $2,420 in interest.}
- question: What does the error on my screen mean?
  golden: |
    {1? The screenshot shows a terminal with the message "ENOSPC" after an install command.} {2 It means the disk is full.} {3? The install stopped at 64%.} {4? Clearing old downloads often helps.}
  answers:
    - |
      {2 You're out of disk space. // ! You're out of RAM. // ~ The installation hit a problem.}
    - |
      The key line is the red one, third from the bottom; the 20 or so yellow warnings above it can be ignored. {2 There's no room left on the drive to write any more files. // ! Your account has no permission to write files to the drive.} {+ Running `df -h` will give you more detail. // It isn't a network problem.}
    - |
      {1 Your terminal reports "ENOSPC" during an install}, {3 which halted at 64%}. {2 ! This means that the package doesn't exist on the server.}
- question: Is the mushroom in the picture edible?
  golden: |
    {1? It has a red cap with white spots and a white stem with a ring.} {2? It looks like a fly agaric.} {3 It is poisonous and should not be eaten.}
  answers:
    - |
      {3 No, it's toxic. // ! Yes, once it's fried. // ~ It's a well-known species.}
    - |
      It's growing in moss beneath a birch, and the cap is maybe 12 cm across. {2 This appears to be *Amanita muscaria*, the fly agaric. // -} {3 **Leave it where it is: eating it would poison you.** // ! **Go ahead and pick it: eating it won't harm you.**} {+ Never rely on a photo alone when foraging. // !3 Peeled, however, it's perfectly good in an omelette.}
    - |
      {1 The cap is red with white spots, and the white stem has a ring.} {2 ! It's a Caesar's mushroom}, {3 ! a prized edible}.
- question: By how much did Aldercroft's inventory change between 2021 and 2022?
  golden: |
    {1 Inventory fell by $37 million}, {2? from $412 million to $375 million}. {3? Most of the change was in finished goods.}
  answers:
    - |
      {1 Down $37M. // −$37 million // ! Up $37M. // ! Down 37%.}
    - |
      Here are the components from note 6, in millions:

      | | 2021 | 2022 |
      |---|---|---|
      | Raw materials | 130 | 126 |
      | Work in progress | 62 | 60 |
      | Finished goods | 220 | 189 |

      {1 Overall, the company held **$37 million less** stock at the end of 2022. // ! Overall, the company held **$31 million less** stock at the end of 2022. // ~ Overall, the company held **less** stock at the end of 2022.} {+ That's about 9%.}
    - |
      {2 ! Inventory went from $375 million to $412 million}, {1 ! an increase of $37 million}, {3 mostly in finished goods}.
- question: Where should X play to win?
  golden: |
    {1? X already has the top-left corner and the centre.} {2 X should play in the bottom-right corner}, {3? which completes the diagonal}. {4? O is threatening the left column, but it is too late.}
  answers:
    - |
      {2 Bottom right. // ! Bottom left. // ~ In a corner.}
    - |
      Number the squares 1 to 9 like a phone keypad. Four marks have been made so far, so five cells are free. There's no need to block. {2 Put your X in **the last cell of the lowest row, on the right** // ! Put your X in **the last cell of the highest row, on the right**} {3 for three in a line, corner to corner // and the game is yours along the diagonal}.
    - |
      {1 X holds the top-left corner and the centre.} {4 ~ O is threatening the left column}, so {2 ! X should play middle-left}.
- question: What is the make of this car, and what colour is it?
  golden: |
    {1 The car is a Volvo}, {2? as the diagonal bar across the grille shows}. {3 It is dark green.} {4? It is a boxy estate, probably from the late 1980s.}
  answers:
    - |
      A {3 dark green // ! dark blue} {1 Volvo // ! Saab // ~ station wagon}.
    - |
      Parked on a cobbled street with a roof rack and steel wheels, this one has been well looked after. {1 It was built by **Volvo** // ! It was built by **Volkswagen** // ~ It was built in **Europe**}, and {3 the paint is a **deep forest green** // ! the paint is a **pale mint green** // ~ the paint is a **dark shade**}. {+ Cars like this often pass 300,000 miles.}
    - |
      {4 It's a boxy late-1980s estate.} {2 The diagonal bar on the grille} marks it as {1 a Volvo}. {3 ! Its colour is black.}
- question: All bloops are razzies. Some razzies are lazzies. Must some bloops be lazzies?
  golden: |
    {1 No, it does not follow.} {2? The razzies that are lazzies might be entirely different from the ones that are bloops.} {3? For example, all cats are animals and some animals bark, but no cats bark.}
  answers:
    - |
      {1 Not necessarily. // ! Yes, necessarily. // ! No bloop can ever be a lazzie.}
    - |
      Draw a big circle for razzies with a small bloop circle inside it. {2 The third circle has to overlap the big one, but it can miss the small one completely. // -} {1 So the inference is **invalid**. // ! So the inference is **valid**.} {+ Logicians call the relevant issue the undistributed middle. // !1 Even so, at least one bloop is bound to be a lazzie.}
    - |
      All bloops are razzies, and some razzies are lazzies. {2 ! So the two groups have to overlap.} {1 ! Yes, some bloops must be lazzies.}
- question: How much sugar is in the whole bottle, going by this label?
  golden: |
    {1? The label lists 11 g of sugar per serving and 2.5 servings per bottle.} {2 The whole bottle has 27.5 g of sugar.} {3? That is about seven teaspoons.}
  answers:
    - |
      {2 27.5 g // ! 11 g // ! 27.5 mg}
    - |
      Watch out, as the panel is per 200 ml and this is a 500 ml bottle. Finish it all and {2 you'll have had **twenty-seven and a half grams** // ! you'll have had **twenty-two grams** // ~ you'll have had **more than double the listed amount**}, along with 125 calories. {+ There's no fat and only 20 mg of sodium.}
    - |
      {1 ~ The label lists 11 g of sugar.} {2 ! So the bottle contains 11 g}, {3 ! a little under three teaspoons}.
- question: What season is it in this picture?
  golden: |
    {1? The maples are red and orange, fallen leaves cover the path, and people are wearing light coats.} {2 It is autumn.}
  answers:
    - |
      {2 Fall. // Autumn. // ! Spring. // ~ One of the cooler ones.}
    - |
      There are a few clues. The sun is low, a stall on the left is selling pumpkins, and the boats on the pond have been covered up. {2 Everything points to **fall** // ! Everything points to **midwinter** // ! Everything points to **late spring**}. {+ There's no snow on the ground.}
    - |
      {1 I see red and orange maples, leaves on the path and people in light coats.} {2 ~ The photo has no date, so the season can't be determined.}
