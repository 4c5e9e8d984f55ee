- question: What happened just before this photo was taken?
  golden: |
    {1? A toddler sits on the kitchen floor, white from head to toe, next to a torn paper bag.} {2? A stool has been pushed against the counter, and a cupboard door is open.} {3 The child has pulled a bag of flour down and spilled it.} {4? Small white footprints lead across the tiles, and the dog in the doorway has a dusting too.}
  answers:
    - |
      {3 The toddler tipped a bag of flour everywhere. // ! The toddler knocked over a tin of white paint. // ~ There was a little accident.}
    - |
      The evidence is fairly damning: powder on the worktop, handprints on the oven, and a very guilty grin. {3 It seems the little one grabbed the flour from the shelf and emptied it all over the place. // ! It seems the dog grabbed the flour from the shelf and emptied it all over the little one.} {+ Sweep before you mop, or it'll turn to paste.}
    - |
      {1 A toddler covered in white sits on the kitchen floor beside a torn bag}, {4 with white footprints across the tiles}. {3 ! The child has just come in from playing in the snow.}
- question: What language is this written in?
  golden: |
    {1 The text is in Georgian.} {2? Its rounded letters belong to the Mkhedruli alphabet, which has no capitals.} {3? It appears to be the label of a mineral water bottle.}
  answers:
    - |
      {1 Georgian. // ! Armenian. // ~ A language with its own script.}
    - |
      Those curly characters are sometimes mistaken for Thai or Burmese. {1 In fact this is **Georgian** // ! In fact this is **Sinhala** // ! In fact this is **Amharic**}, which is spoken by millions of people. I can also make out "0.5" near the bottom. {+ Would you like a translation?}
    - |
      {3 The label, seemingly from a bottle of mineral water}, {2 ~ has rounded letters and no capitals}. {1 ! It's written in Thai.}
- question: How many times did Orchard Lane turn over its inventory in FY2023?
  golden: |
    {1? Inventory turnover is cost of goods sold divided by average inventory.} {2? Here that is $720 million / $90 million.} {3 Inventory turned over 8 times.} {4? That is about once every 46 days.}
  answers:
    - |
      {3 8.0x // Eight times. // ! 0.125x // ! 46 times.}
    - |
      Stock stood at $84m at the start and $96m at the close. Some analysts put sales ($1,080m) on top, but I've used cost, which is the standard. {3 The retailer sold through its shelves **eight times** in the year. // ! The retailer sold through its shelves **twelve times** in the year. // ~ The retailer sold through its shelves **quite quickly**.} {+ Grocers tend to be faster, and jewellers far slower.}
    - |
      {1 Turnover is COGS over average inventory}, {2 or $720 million over $90 million}, {3 ! which is 6.5 times}.
- question: What's the area of the shaded region?
  golden: |
    {1? The outer rectangle is 10 cm by 6 cm, or 60 cm².} {2? The white square cut out of it has sides of 4 cm, or 16 cm².} {3 The shaded area is 44 cm².}
  answers:
    - |
      {3 44 cm² // 44 square centimetres. // ! 44 m² // ! 76 cm²}
    - |
      I'd split the grey L into two pieces:

      - a 6 × 6 block on the left, which is 36
      - a 4 × 2 strip at the lower right, which is 8

      {3 Together they cover **44 sq cm**. // ! Together they cover **48 sq cm**. // ~ Together they cover **most of the rectangle**.} {+ The perimeter, in case you need it, is 32 cm.}
    - |
      {1 The rectangle is 10 × 6 = 60 cm²}, and {2 the white square is 4 × 4 = 16 cm²}. {3 ! The shaded area is 16 cm².}
- question: What is this advert trying to say?
  golden: |
    {1? The poster shows a car key whose teeth form the outline of a row of gravestones, lying next to a beer glass.} {2 Its message is that you should not drink and drive, because it kills.} {3? There is no slogan, only a road safety logo.} {4? The plain black background adds to the sombre mood.}
  answers:
    - |
      {2 Drunk driving is deadly, so don't do it. // ! Texting at the wheel is deadly, so don't do it. // ~ Be careful on the roads.}
    - |
      It's a clever visual metaphor that takes a second to sink in, lit by a single spotlight on a bar top. {2 It urges you never to get behind the wheel after alcohol, as it could put someone in the cemetery. // ! It urges you to try an alcohol-free beer, as the brand's taste is to die for.} {+ Campaigns like this often run in December.}
    - |
      {1 A car key with gravestone-shaped teeth lies by a glass of beer}, {4 on a plain black background}. {2 ! The advert reminds you not to lose your keys at the pub.}
- question: Ines, Jo and Kit each own a different pet, a cat, a dog or a fish. Ines is allergic to fur. Jo doesn't own the dog. Who owns what?
  golden: |
    {1? The fur allergy rules out the cat and the dog for Ines}, so {2 Ines has the fish}. {3? Jo can't have the dog}, so {4 Jo has the cat}, and {5 Kit has the dog}.
  answers:
    - |
      {2 Ines: fish // ! Ines: cat}. {4 Jo: cat // ! Jo: fish}. {5 Kit: dog // ~ Kit: a furry one}.
    - |
      There are 6 possible assignments. The first clue cuts them to 2, and the second to just 1.

      | Pet | Owner |
      |---|---|
      | Dog | {5 Kit // ! Jo} |
      | Cat | {4 Jo // ! Kit // ~ Unclear} |
      | Fish | {2 Ines // ! Kit} |
    - |
      {1 Ines can't keep a furry animal}, so {2 the fish is hers}. Of the remaining two, {4 ! Jo has the dog} and {5 ! Kit has the cat}.
- question: Which constellation is this?
  golden: |
    {1? Three bright stars form a short straight line in the middle, with a reddish star at the upper left and a blue-white one at the lower right.} {2 This is Orion.} {3? The two bright stars are Betelgeuse and Rigel.} {4? It is best seen on winter evenings in the north.}
  answers:
    - |
      {2 Orion. // Orion, the Hunter. // ! Cassiopeia.}
    - |
      For a 10-second phone exposure, this is really sharp. {2 You've caught **Orion** // ! You've caught **Scorpius** // ! You've caught **the Great Bear**} rising over the pines. The pinkish smudge is a nebula many light years away. {+ A tripod would bring out fainter stars.}
    - |
      {1 There's a short line of three bright stars between a reddish star and a blue-white one.} {4 It's a familiar sight on northern winter evenings}, {2 ~ but I can't put a name to the pattern}.
- question: From the league table, which team has conceded the fewest goals?
  golden: |
    {1 Harwick Town have conceded the fewest goals}, {2? with 14 in the GA column}. {3? They are only third, because they have drawn nine matches.} {4? The leaders, Stanmoor, have conceded 19.}
  answers:
    - |
      {1 Harwick Town. // Harwick. // ! Stanmoor. // ~ One of the top three.}
    - |
      All twelve clubs have played 22 games, so it's a fair comparison. {1 The meanest defence belongs to **Harwick Town**. // ! The leakiest defence belongs to **Harwick Town**. // ! The meanest defence belongs to **Ledbury Rovers**.} {+ At the other end, Colne Athletic have let in 47.}
    - |
      {3 Harwick Town are third after nine draws}, but {1 ! Stanmoor have conceded the fewest}, {4 with 19}.
- question: A price rises by 20% and then falls by 20%. What is the overall change?
  golden: |
    {1? Multiplying the factors gives 1.2 × 0.8 = 0.96.} {2 The price ends up 4% lower.} {3? The fall is bigger than the rise because it applies to a larger amount.}
  answers:
    - |
      {2 −4% // A 4% drop. // ! A 4% rise. // ! No change.}
    - |
      Try it with $50. The increase adds $10, making $60. The cut then takes off $12, leaving $48. {2 You're **down four percent** on where you began. // ! You're **down two percent** on where you began. // ~ You're **not quite** where you began.} {+ The order of the two changes doesn't matter.}
    - |
      {1 The factors are 1.2 and 0.8, and their product is 0.96.} {2 ! So the price has fallen by 96%.}
- question: What does the Chinese on this tattoo mean?
  golden: |
    {1? The tattoo has two characters, 勇气, pronounced "yǒngqì".} {2 It means "courage".} {3? They are simplified characters and are written correctly.}
  answers:
    - |
      {2 Bravery. // "Courage." // ! "Patience." // ~ A personal virtue.}
    - |
      Good news: it doesn't say "soup"! It's done in a brush style, running down the inner forearm. {2 The word is the everyday one for **being brave**. // ! The word is the everyday one for **being loyal**. // ! The word is the everyday one for **being lucky**.} {+ In Taiwan the second character would be written 氣.}
    - |
      {1 The characters are 勇气 (yǒngqì)}, {3 correctly written in simplified form}. {2 ! They mean "fresh air".}
- question: Who is Penrose Dairy's largest customer, according to the annual report?
  golden: |
    {1? The concentration note lists two customers above 10% of sales.} {2 The largest is Valumart}, {3? at 23%}. {4? Freshway is second, at 12%.} {5? Losing either is named as a risk factor.}
  answers:
    - |
      {2 Valumart. // ! Freshway. // ~ A supermarket chain.}
    - |
      The company sells to some 400 retailers, but its top five make up about half of turnover. {2 No one buys more from Penrose than **Valumart** does. // ! No one buys more from Penrose than **Costwise** does. // ~ One buyer stands well clear of the rest.} {+ That account also represents 27% of receivables.}
    - |
      {1 Two customers each exceed 10% of sales}, and {5 the loss of either is listed as a risk}. {2 ~ Their names aren't in the pages I was given.}
- question: What yoga pose is this?
  golden: |
    {1? The woman balances on her left leg, with her right foot against her inner thigh and her palms joined overhead.} {2 This is tree pose}, {3? or Vrikshasana}. {4? It trains balance and strengthens the ankles.}
  answers:
    - |
      {2 Tree pose. // ! Eagle pose. // ~ A standing balance.}
    - |
      She's practising on a jetty at sunrise, with level hips and a steady gaze. {2 The posture is known as **the Tree** // ! The posture is known as **the Dancer** // ! The posture is known as **Warrior III**}, and it's usually held for five to ten breaths a side. {+ Beginners can stand close to a wall.}
    - |
      {1 She stands on her left leg with the right foot on her thigh and her palms together above her head.} {2 ! That's mountain pose}, {4 good for balance and ankle strength}.
