- question: What is this old device?
  golden: |
    {1? It is a brass instrument with a curved scale, a small telescope, two mirrors and a movable arm, resting in a wooden case.} {2 The device is a sextant.} {3? Sailors used it to measure the angle between the horizon and the sun or a star, and so work out their latitude.} {4? The name comes from its arc, which is one sixth of a circle.} {5? The coloured glass shades protect the eye.}
  answers:
    - |
      {2 A sextant. // ! An astrolabe. // ~ An antique navigation aid.}
    - |
      What a find! The maker's plate says London, and the style suggests about 1890. {2 You have a marine **sextant**. // ! You have a surveyor's **theodolite**.} {3 Navigators took sights of the sun and stars with it to find their latitude. // -} {+ Many on the market are modern replicas, so have it valued before you polish it.}
    - |
      {1 This brass instrument in a wooden case has a curved scale, a little telescope, two mirrors and a moving arm.} {2 ! It's an early microscope}, {5 with tinted glass shades to protect the eye}.
- question: How many legs does the elephant in this drawing really have that connect to its body?
  golden: |
    {1? The drawing is an optical illusion in which the feet are placed in the gaps between the legs.} {2 Only one leg is drawn completely}, {3? the rear one on the left}. {4? That is why people count anywhere from four to eight.}
  answers:
    - |
      {2 Just one. // ! Four. // ! Five.}
    - |
      Cover the bottom of the picture with your hand, then the top, and you'll get different results. Following every outline from hip to toenail, {2 I find **a single** leg that's whole // ! I find **three** legs that are whole // ~ I find that **not all** of the legs are whole}. {+ The trick is similar to the impossible trident.}
    - |
      {1 This is an illusion, with feet drawn in the gaps between the legs.} {4 People see between four and eight}, but {2 ! all four legs are properly connected}.
- question: What's the humour in this office cartoon?
  golden: |
    {1? A dozen exhausted people sit round a table, and the boss says, "We'll keep having these meetings until I find out why no work is getting done."} {2 The joke is that the meetings are themselves the reason no work gets done, and the boss can't see it.} {3? The clock and the piles of coffee cups show how long they have been there.}
  answers:
    - |
      {2 The boss's endless meetings cause the very problem he's investigating. // ! The staff are secretly lazy and the boss has cleverly caught them out. // ~ It satirises corporate life.}
    - |
      A chart on the easel is plunging through the floor, and one employee has grown a cobweb. {2 Nobody can do their job because they're stuck in a room discussing why nobody is doing their job, and the manager is oblivious to being the obstacle. // ! Nobody can do their job because the coffee has run out, and the manager is the only one who hasn't noticed.} {+ It could have been an email.}
    - |
      {1 The boss tells a dozen tired workers that meetings will go on until he learns why no work is being done.} {3 The clock and coffee cups show it's been hours.} {2 ~ It's funny because everyone looks so sleepy.}
- question: How much did Kestrel Media return to shareholders in 2022?
  golden: |
    {1? It paid $120 million in dividends and spent $230 million on share buybacks.} {2 In total it returned $350 million.} {3? That was about 70% of its free cash flow.}
  answers:
    - |
      {2 $350 million. // $0.35bn // ! $120 million. // ! $350 billion.}
    - |
      I used the financing section of the cash flow statement, and didn't count $15m of shares withheld for employee taxes. Payouts ran at $30m a quarter, and 4.6 million shares were repurchased at about $50. {2 Owners got back **$350m** all told. // ! Owners got back **$365m** all told. // ! Owners put in **$350m** all told.} {+ Another $500m of repurchases has been authorised.}
    - |
      {1 Dividends were $120 million and buybacks were $230 million.} {2 ! Net, it returned $110 million.}
- question: Which cocktails on this list contain gin?
  golden: |
    {1? The list has six cocktails, with the ingredients under each.} {2 The Negroni} and {3 the Garden Fizz} contain gin. {4? The others are based on rum, vodka or tequila.}
  answers:
    - |
      {3 Garden Fizz // ! Harbour Mule} and {2 Negroni // ! Daiquiri}.
    - |
      Everything on the card is £11, or £8 before 7 pm. For a gin lover:

      - {2 **Negroni**, if you like it bitter // ! **Margarita**, if you like it sharp}
      - {3 **Garden Fizz**, with elderflower and cucumber // ! **Sunset Cooler**, with grapefruit and soda // ~ one of the house specials}

      {+ The brand used isn't stated.}
    - |
      {1 Of the six cocktails listed}, {2 the Negroni has gin in it}. {4 ~ Several others use rum, vodka or tequila}, and {3 ! the Garden Fizz is gin-free}.
- question: A lily patch doubles in size every day and covers the pond on day 30. When did it cover a quarter of the pond?
  golden: |
    {1? Going backwards, the patch halves each day.} {2? It covered half the pond on day 29}, so {3 it covered a quarter on day 28}.
  answers:
    - |
      {3 Day 28. // Two days before it was full. // ! Day 7.5. // ! Day 29.}
    - |
      The covered fraction on day n is 2^(n − 30). We want that to equal 1/4, which is 2^(−2), so n − 30 = −2. {3 **It was the 28th day.** // ! **It was the 26th day.** // ~ **It was surprisingly near the end.**} {+ On day 20, less than 0.1% of the water was covered.}
    - |
      {1 Working backwards, it halves daily.} {2 ! It was at half on day 15}, and {3 ! at a quarter between days 7 and 8}.
- question: Which balance pan is heavier?
  golden: |
    {1? The left pan holds three apples and the right pan holds one pineapple.} {2 The right pan is heavier}, {3? since it hangs lower}.
  answers:
    - |
      {2 The right one. // The left is lighter. // ! The right is lighter. // ! They balance.}
    - |
      The beam is tilted by about 15 degrees, and the pointer has swung off centre. The number of items doesn't matter. {2 **The pineapple's side, on the right, outweighs the other.** // ! **The apples' side, on the left, outweighs the other.** // ~ **One side clearly outweighs the other.**} {+ Another two apples might level it.}
    - |
      {1 There are three apples on the left and a pineapple on the right.} {3 ~ The left pan is higher}, {2 ! so it is the heavier one}.
- question: What insect is this, and does it sting?
  golden: |
    {1 It is a hoverfly}, and {2 it does not sting}. {3? Its yellow and black stripes mimic a wasp to put off predators.} {4? You can tell it by the huge eyes, short antennae and single pair of wings.}
  answers:
    - |
      {1 Hoverfly // ! Honeybee // ~ A pollinator}; {2 no sting // ! it stings if provoked}.
    - |
      It's about 12 mm long and is feeding on a daisy. {1 Despite the costume, that's a **hoverfly** (flower fly). // ! Despite its size, that's a **hornet**.} {2 It has no stinger, so it can't hurt you. // ! It has a small stinger, so keep your distance. // ~ People often worry about being stung.} {+ Its larvae eat aphids, so gardeners love it.}
    - |
      {4 With its large eyes, short antennae and one pair of wings}, {1 this is a hoverfly}. {3 ~ It's striped like a wasp}, and {2 ! it can sting like one too}.
- question: On the Gantt chart, which task takes the longest?
  golden: |
    {1? The chart shows five tasks between January and June.} {2 Testing takes the longest}, {3? running for nine weeks}. {4? Development is next, at seven.}
  answers:
    - |
      {2 Testing. // ! Development. // ! Design.}
    - |
      Each column is one week, and the diamonds are milestones. The shortest bar is Launch, at just 5 days. {2 No phase lasts as long as **testing** // ! No phase lasts as long as **planning** // ~ One phase stands out}, whose purple bar stretches from mid-March to mid-May. {+ It overlaps the previous task by a fortnight.}
    - |
      {1 Five tasks run from January to June.} {2 ! Development is the longest}, {4 ~ at seven weeks}.
- question: Did Umbra Mining beat its own production guidance for 2023?
  golden: |
    {1? Guidance was 410,000 to 430,000 ounces of gold, and actual production was 396,000 ounces.} {2 Umbra missed its guidance.} {3? It blamed flooding at the Karoo pit in the second quarter.}
  answers:
    - |
      {2 No, it fell short. // ! Yes, it came in above. // ! No, but it landed within the range.}
    - |
      Output rose 2% on the prior year, and the release calls the fourth quarter a record. Set against the February outlook, however, {2 the year ended **below even the bottom of the target range** // ! the year ended **above even the top of the target range** // ~ the year tells **a more mixed story**}. {+ For 2024 the company is aiming at 440,000 ounces.}
    - |
      {1 It guided to 410,000 to 430,000 ounces and produced 396,000.} {3 ~ Despite the flooding at the Karoo pit}, {2 ! it beat its guidance}.
- question: What type of lens was probably used for this photo?
  golden: |
    {1? The horizon bends into an arc, the buildings curve inward, and the skateboarder's foot looks enormous.} {2 It was taken with a fisheye lens.} {3? These cover about 180 degrees and are a staple of skate photography.}
  answers:
    - |
      {2 A fisheye. // ! A telephoto. // ~ A specialist lens.}
    - |
      The photographer must have been crouching half a metre from the rail. With that much distortion and those dark corners, {2 it's almost surely a **fish-eye** // ! it's almost surely a **tilt-shift** // ! it's almost surely a **macro**}, stopped down to around f/8. {+ The EXIF data would confirm it.}
    - |
      {1 The horizon is curved, the buildings bend in and the skater's foot looks huge.} {2 ! That points to a standard 50 mm lens.}
- question: It is 9 am in London. A call starts in 3 hours. What time will that be in New York, 5 hours behind?
  golden: |
    {1? The call starts at noon in London.} {2 That is 7 am in New York}, {3? five hours earlier on the clock}.
  answers:
    - |
      {2 7:00 a.m. // 07:00 // ! 7 pm // ! 5 pm}
    - |
      Convert first, then add. Right now it's 4 am on the US East Coast, and we move forward by three hours. {2 New Yorkers will dial in at **seven in the morning**. // ! New Yorkers will dial in at **eight in the morning**. // ~ New Yorkers will dial in **early**.} {+ For a few weeks each spring, the gap is only four hours.}
    - |
      {1 In London the call is at noon.} {3 ! Adding five hours} {2 ! gives 5 pm in New York}.
