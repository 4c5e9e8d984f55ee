- question: Which city's skyline is this?
  golden: |
    {1? The tall concrete needle with a round pod is the CN Tower, and the white dome next to it is a baseball stadium.} {2? The view is across a lake, probably from the islands.} {3 The city is Toronto.}
  answers:
    - |
      {3 Toronto, Canada. // ! Seattle, USA. // ~ A big North American city.}
    - |
      {3 **Toronto!** // ! **Vancouver!** // ! **Either Toronto or Auckland.**}

      It's a blue-hour shot, with a ferry in the foreground and a cluster of bank towers lit up at right. The tallest structure reaches 553 m. {+ People often confuse that tower with Seattle's Space Needle, which is much shorter.}
    - |
      {1 ~ A tall concrete needle with a round pod stands beside a white-domed stadium}, {2 seen from across the water}. {3 ! This is Berlin.}
- question: What is the message of this editorial cartoon?
  golden: |
    {1? A man in a suit saws off the branch he is sitting on. The tree is labelled "Nature" and the saw "Growth".} {2 The cartoon says that chasing economic growth destroys the natural world on which we depend.} {3? The man's smile suggests he has not noticed the danger.}
  answers:
    - |
      {2 By wrecking nature for growth, we undermine what holds us up. // ! Protecting nature too strictly is holding back economic growth. // ~ It comments on the economy and the environment.}
    - |
      It's drawn in ink with a single splash of green, and a worried bird is watching from above.

      **Meaning:** {2 our hunger for an ever-bigger economy is self-defeating, since it eats away at the environment that keeps us alive. // ! our hunger for an ever-bigger economy is healthy, since pruning the environment is what lets it flourish.} {+ The image borrows from an old proverb found in many languages.}
    - |
      {1 A suited man is sawing through the branch he sits on, with the tree marked "Nature" and the saw "Growth".} {3 He's smiling, unaware of the risk.} {2 ! The cartoon calls for better safety training for forestry workers.}
- question: What were Juniper Rail's diluted earnings per share in 2023?
  golden: |
    {1 Diluted EPS was $3.20.} {2? Net income was $800 million and there were 250 million diluted shares.} {3? Basic EPS was $3.27.}
  answers:
    - |
      {1 $3.20 // ! $3.27 // ! A loss of $3.20.}
    - |
      You'll find it at the foot of the consolidated statement of operations. Once about 5 million options and restricted units are counted, {1 each share earned **3.20 dollars** // ! each share earned **2.30 dollars** // ~ each share earned **slightly less**}, up from $2.85 a year before. {+ Management also quotes an "adjusted" $3.55, which isn't a GAAP measure.}
    - |
      {2 Net income was $800 million on 250 million diluted shares.} {3 ! Basic EPS was $3.20}, and {1 ! diluted EPS was $3.27}.
- question: What's the weather forecast for Saturday in this screenshot?
  golden: |
    {1? The app shows a five-day forecast for Kelby.} Saturday will have {2 thunderstorms}, with {3 a high of 24°C}. {4? Sunday looks sunny.}
  answers:
    - |
      {2 Thunderstorms // ! Light snow // ~ Unsettled}, {3 up to 24°C // ! at least 24°C}.
    - |
      Saturday is the fourth row, below a cloudy Friday at 21°. {2 Expect storms with thunder and lightning. // ! Expect fog with a little drizzle.} {3 The temperature tops out at 24 Celsius // ! The temperature tops out at 16 Celsius // ~ The temperature stays mild}, and the wind will be about 20 km/h. {+ Forecasts can change, so look again the night before.}
    - |
      {1 In this five-day forecast for Kelby}, {2 ! Saturday is sunny} with {3 a high of 24°C}. {4 ! The thunderstorms come on Sunday.}
- question: Find angle x in the diagram.
  golden: |
    {1? The triangle's other two angles are marked 48° and 67°.} {2? Angles in a triangle add up to 180°.} {3 So x = 65°.}
  answers:
    - |
      {3 65° // x is 65 degrees. // ! 115° // ~ It's acute.}
    - |
      Extend the base past the corner marked x. The exterior angle there equals the sum of the two remote angles, which is 115°. Since x lies on a straight line with it, {3 it measures **sixty-five degrees** // ! it measures **seventy-five degrees**}. {+ The figure isn't drawn to scale, so a protractor won't help. // !3 So the value to write down for x is 115°.}
    - |
      {1 The marked angles are 48° and 67°}, and {2 a triangle's angles total 180°}. {3 ! Hence x = 55°.}
- question: A farmer has chickens and goats, with 20 heads and 56 legs in all. How many of each?
  golden: |
    {1? If all 20 were chickens there would be 40 legs.} {2? The 16 extra legs come two per goat.} So there are {3 8 goats} and {4 12 chickens}.
  answers:
    - |
      {4 12 chickens // ! 14 chickens}, {3 8 goats // ! 6 goats // ~ some goats}.
    - |
      Set up two equations:

      c + g = 20
      2c + 4g = 56

      Halve the second to get c + 2g = 28, then subtract the first. {3 The goats number **eight** // ! The goats number **nine**}, and {4 there are **a dozen** chickens // ! there are **eleven** chickens // ~ there are also chickens}. {+ Check: 24 + 32 = 56.}
    - |
      {1 Twenty chickens would have 40 legs}, {2 leaving 16 extra, two for each goat}. The farmer has {4 ! 8 chickens} and {3 ! 12 goats}.
- question: What animal left these tracks?
  golden: |
    {1 The tracks were made by a rabbit.} {2? Each group has two long prints side by side, ahead of two small ones in a line.} {3? The hind feet land in front of the forefeet as it hops.}
  answers:
    - |
      {1 A rabbit. // ! A fox. // ~ A small mammal.}
    - |
      The snow is fresh, and the glove you put down for scale suggests that the sets are about 50 cm apart. There's no tail drag and no claw mark, which rules out a rat or a dog. {1 Your visitor was a **bunny**, most likely a wild rabbit. // ! Your visitor was a **squirrel**, most likely a grey one.} {+ It was heading for the hedge.}
    - |
      {2 Each cluster has two long prints abreast, in front of two small ones.} {3 The back feet land ahead of the front ones.} {1 ! That's typical of a deer.}
- question: What note is shown on the staff?
  golden: |
    {1? The note sits on the middle line of a treble staff, with a flat sign before it.} {2 It is B flat.} {3? Its hollow head and stem make it a half note.}
  answers:
    - |
      {2 B♭ // B-flat. // ! B sharp. // ~ A flat note of some kind.}
    - |
      Remember "Every Good Boy Does Fine" for the five lines, from the bottom up. We want the third, and the accidental lowers it by a semitone. {2 Play **B flat**. // ! Play **D flat**. // ! Play **B natural**.} {+ On a piano that's a black key. // In the bass clef, the same line would be a D.}
    - |
      {1 It's on the middle line of the treble staff and has a flat sign}, {2 ! so it's G flat}. {3 It is a half note.}
- question: Is Marrow & Finch a capital-intensive business, based on FY2022?
  golden: |
    {1? Capital expenditure was only 1.8% of revenue, and fixed assets were 9% of total assets.} {2? Return on assets was a healthy 14%.} {3 Marrow & Finch is not capital-intensive.}
  answers:
    - |
      {3 No, it's asset-light. // ! Yes, it's asset-heavy. // ~ That depends on your benchmark.}
    - |
      I looked at three other indicators:

      - Asset turnover: 1.9×
      - Depreciation: $41m on $2.6bn of sales
      - Payroll: 52% of costs

      {3 The firm needs little plant and equipment to generate its sales, so the label doesn't fit. // ! The firm needs a lot of plant and equipment to generate its sales, so the label fits.} {+ Railways and telecoms, by contrast, often reinvest 15% to 20% of revenue.}
    - |
      {1 Capex was 1.8% of revenue and fixed assets made up 9% of the total}, with {2 a 14% return on assets}. {3 ! These figures show that it is a capital-intensive business.}
- question: What's written on the cake?
  golden: |
    {1 The cake says "Good luck, Priya".} {2? The words are piped in purple icing on white frosting.} {3? A small fondant aeroplane suggests she is moving abroad.}
  answers:
    - |
      {1 "Good luck, Priya" // ! "Good luck, Paula" // ~ A message for someone called Priya.}
    - |
      It's a round, two-layer cake on an office desk, next to a stack of paper plates. The loopy handwriting reads {1 **Good Luck Priya** // ! **Goodbye Priya** // ! **Good Job Priya**}, with the last letter slightly smudged. {+ There are no candles.}
    - |
      {2 In purple icing on white frosting}, it says {1 ! "Happy birthday, Priya"}. {3 ~ There's a little fondant aeroplane too.}
- question: Which rope leads to the anchor in this puzzle?
  golden: |
    {1? Four tangled ropes, labelled A to D, hang from the boat.} {2 Rope C leads to the anchor.} {3? A ends at a boot, B at a fish and D at nothing.}
  answers:
    - |
      {2 C // ! B // ! A or C}
    - |
      The trick is to begin at the bottom and work upwards. From the anchor, the line loops left, passes under two others, circles the octopus and {2 comes out at **C** // ! comes out at **D** // ~ comes out at the boat}. {+ It crosses other ropes seven times on the way.}
    - |
      {1 There are four tangled ropes, A to D.} {3 ! A goes to a boot, C to a fish and D to nothing}, so {2 ! B is tied to the anchor}.
- question: Does this scatter plot show a correlation?
  golden: |
    {1 Yes, it shows a strong negative correlation.} {2? As the age of a car goes up, its price goes down.} {3? There is one outlier, a 30-year-old car at a high price, which may be a classic.}
  answers:
    - |
      {1 Yes, strongly negative. // ! Yes, strongly positive. // ~ Yes.}
    - |
      About 60 dots are plotted, with years on the horizontal axis and dollars on the vertical. {1 They hug a downward-sloping line, so the two variables have a tight inverse relationship. // ! They form a shapeless cloud, so the two variables have hardly any relationship.} {3 One very old, very pricey car bucks the pattern. // -} {+ Bear in mind that correlation alone doesn't prove cause.}
    - |
      {3 There's a 30-year-old car with a high price, perhaps a classic.} {2 ! So older cars cost more}, and {1 ! the correlation is positive}.
