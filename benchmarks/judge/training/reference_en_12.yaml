- question: What architectural style is this church?
  golden: |
    {1? The church has pointed arches, a large rose window and flying buttresses along the nave.} {2? Its two towers are covered in pinnacles and carved figures.} {3 These features make it Gothic.} {4? The style began in France in the 12th century and spread across Europe.} {5? The buttresses carry the weight of the roof, which allowed thinner walls and more glass.}
  answers:
    - |
      {3 Gothic. // ! Romanesque. // ~ Medieval.}
    - |
      {3 It's a fine example of the **Gothic** manner. // ! It's a fine example of the **Baroque** manner.} Everything draws the eye upward, from the three deep portals to the gargoyles some 60 m above the square. I'd date most of the stonework to around 1250. {+ The copper roof is probably a later replacement. // !3 Overall, however, I would class it as Renaissance.}
    - |
      {1 With its pointed arches, rose window and flying buttresses}, and {2 two towers full of pinnacles and carvings}, {3 ! the church is Neoclassical}.
- question: How many red cars and how many blue cars are in the car park?
  golden: |
    {1? The aerial photo shows two rows of parked cars, fourteen in all.} There are {2 three red cars} and {3 five blue cars}. {4? The rest are white or grey.}
  answers:
    - |
      {2 3 red // ! 2 red}, {3 5 blue // ! 6 blue // ~ a few more blue}.
    - |
      | Row | Red | Blue |
      |---|---|---|
      | Upper | 1 | 3 |
      | Lower | 2 | 2 |

      In total, {3 the blue ones number **five** // ! the blue ones number **four**} and {2 the red ones **three** // ! the red ones **six**}. {+ I left out the red motorbike by the gate, since it isn't a car.}
    - |
      {1 Among the fourteen cars in two rows}, I count {2 ! five red} and {3 ! three blue}. {4 The others are white or grey.}
- question: What's the joke on this T-shirt?
  golden: |
    {1? The shirt reads "There are 10 kinds of people: those who understand binary and those who don't."} {2 The joke is that 10 in binary equals two}, {3? so only readers who know binary see why just two kinds are listed}. {4? It is an old favourite among programmers.}
  answers:
    - |
      {2 "10" is how you write two in base 2. // ! "10" is how you write three in base 2. // ~ It's a nerdy joke about binary.}
    - |
      It's printed in green terminal lettering on black cotton. At first you think eight groups have been left out. {2 But read the digits the way a computer would, as one-zero in binary, and they stand for the number 2. // ! But that's the gag: the writer is so bad at counting that they gave up after the second group.} {+ A variant adds "and those who didn't expect base 3".}
    - |
      {1 It says "There are 10 kinds of people: those who understand binary and those who don't."} {4 Programmers love it}, {2 ! because it rates them a perfect 10 out of 10}.
- question: What is Hollis Paper's working capital at year end?
  golden: |
    {1? Current assets are $310 million and current liabilities are $355 million.} {2 Working capital is negative $45 million.} {3? This is not unusual for a company that collects from customers faster than it pays suppliers.}
  answers:
    - |
      {2 −$45M // $(45) million // ! $45M // ! −$4.5M}
    - |
      On the asset side, I added cash of $40m, receivables of $120m and stock of $150m. Against these stand payables of $270m and other short-term items of $85m. {2 Near-term obligations exceed near-term assets by **$45 million**, so the figure is a deficit. // ! Near-term assets exceed near-term obligations by **$45 million**, so the figure is a surplus. // ~ The two sides are fairly close.} {+ An undrawn $100m credit line provides a cushion.}
    - |
      {1 Current assets total $310 million and current liabilities $355 million}, {2 ! giving working capital of $665 million}.
- question: Which bone is broken in this X-ray?
  golden: |
    {1 The collarbone is broken.} {2? The fracture is near its middle, and the two ends overlap slightly.} {3? The ribs and the upper arm look intact.} {4? This injury often follows a fall onto the shoulder.}
  answers:
    - |
      {1 The clavicle. // ! The scapula. // ~ One in the shoulder area.}
    - |
      This is a front view, with an "L" marker in the corner. Follow the bright outlines, and you'll see a clear step of about 1 cm. {1 The break is in the **clavicle** // ! The break is in the **humerus** // ! The break is in the **top rib**}. {+ Healing typically takes 6 to 12 weeks. // I'm not a radiologist, so please go by the official report.}
    - |
      {3 The ribs and upper arm appear intact}, and {1 ! I see no fracture anywhere else either}. {4 ~ A fall onto the shoulder can still be painful.}
- question: Which is the better buy, 750 g for $4.50 or 1.2 kg for $7.80?
  golden: |
    {1? The small pack costs $6.00 per kilogram and the large one $6.50.} {2 The 750 g pack is the better buy.} {3? Bigger packs are not always cheaper.}
  answers:
    - |
      {2 The 750 g one. // The smaller pack. // ! The 1.2 kg one. // ! They're equal value.}
    - |
      See what a dollar gets you: about 167 g in the first case and 154 g in the second. {2 The big pack is worse value, so **go for the $4.50 one**. // ! The small pack is worse value, so **go for the $7.80 one**. // ~ The gap is modest, at around 8%.} {+ That assumes the product is identical.}
    - |
      {1 Per kilogram, the small pack is $6.00 and the large one $6.50.} {2 ! The 1.2 kg pack is therefore the better deal.}
- question: What phase is the moon in?
  golden: |
    {1? A thin sliver on the right side is lit, and the moon is low in the west after sunset.} {2 It is a waxing crescent.} {3? The faint glow on the dark part is earthshine.}
  answers:
    - |
      {2 Waxing crescent. // ! Waning crescent. // ~ A crescent.}
    - |
      Above the rooftops, with Venus close by, I'd put it at about 12% illuminated and three days old. {2 It's a **crescent that's growing** night by night. // ! It's a **crescent that's shrinking** night by night. // ! It's a **gibbous moon that's growing** night by night.} {+ First quarter is about four days away.}
    - |
      {1 Only a sliver on the right is lit, low in the western sky after sunset}, {3 and you can see earthshine on the rest}. {2 ! This is the last quarter.}
- question: What does this Russian sign say?
  golden: |
    {1? The sign on the gate reads "Осторожно, злая собака".} {2 It means "Beware of the dog."} {3? Literally, the words are "Careful, angry dog".}
  answers:
    - |
      {2 "Beware of dog." // ! "No dogs allowed." // ~ Something about a dog.}
    - |
      It's a rusty enamel plate in Cyrillic, pronounced roughly "ostorozhno, zlaya sobaka". {2 It warns you to watch out, because there's a fierce dog on the property. // ! It asks you to look out for a dog that has gone missing from the property.} {+ I'd ring the bell rather than walk in!}
    - |
      {1 The gate sign says "Осторожно, злая собака"}, {2 ! which is "Caution, wet paint."}
- question: Three boxes are labelled Apples, Oranges and Mixed, and every label is wrong. From which box should you draw one fruit to work out all three?
  golden: |
    {1 Draw from the box labelled Mixed.} {2? Since its label is wrong, it holds only one kind of fruit, and your draw shows which.} {3? If you draw an apple, the box labelled Oranges can be neither apples nor oranges, so it is the mixed one, and the last box holds oranges.} {4? A draw from either of the other boxes could leave two possibilities open.}
  answers:
    - |
      {1 The one marked "Mixed". // ! The one marked "Apples". // ! Any of them will do.}
    - |
      With three items there are only 2 arrangements in which no label is right, so you need a test that always tells them apart. {1 Reach into the crate that **claims to be the mixture**. // ! Reach into the crate that **claims to be oranges**. // ~ Reach into the crate that **gives the most information**.} The other two then follow by elimination. {+ This is a popular interview question.}
    - |
      {2 ~ Every label is wrong, so each box has two possible contents.} {1 ! One draw can't be enough; you have to sample the Apples and Oranges boxes.}
- question: In the chart, in which year did online sales overtake store sales?
  golden: |
    {1? The orange line (online) rises throughout, while the grey line (stores) slowly falls.} {2 Online sales overtook store sales in 2019}, {3? at roughly £42 million against £40 million}.
  answers:
    - |
      {2 2019 // ! 2018 // ~ Late in the decade.}
    - |
      The graph spans 2014 to 2023. At the start, shops were ahead by some £35m, and by the end the web channel is twice their size. {2 The first year with shops in second place is **2019**. // ! The first year with shops in second place is **2021**. // ! Shops moved ahead of the web in **2019**.} {+ The gap widened sharply in 2020.}
    - |
      {1 The orange online line climbs and the grey store line drifts down}, {2 ! but they never cross in the period shown}.
- question: What is the object in the blurred close-up?
  golden: |
    {1 It is a zip.} {2? The two rows of interlocking brass shapes are its teeth}, and {3? the blue weave on either side is denim}.
  answers:
    - |
      {1 A zipper. // ! A bicycle chain. // ~ Something metal.}
    - |
      Fun one! At perhaps 20× magnification, it resembles a row of golden bricks or a railway line. But the stray thread at the top gives the scale away. {1 You've zoomed in on a **zip fastener**. // ! You've zoomed in on a **watch strap**. // ! You've zoomed in on a **comb**.} Did I get it?
    - |
      {2 ~ There are two rows of interlocking brass shapes} {3 ~ on a blue background}. {1 ! They're the gears of a clock.}
- question: What effective tax rate did Sorrel Brands have in 2022, and was it higher or lower than in 2021?
  golden: |
    {1 The effective tax rate was 21%}, {2? or $63 million of tax on $300 million of pre-tax income}. {3 That is lower than in 2021}, {4? when it was 24.5%}. {5? The company credits larger research tax credits.}
  answers:
    - |
      {1 21% // ! 12%}, {3 lower // down on 2021 // ! higher}.
    - |
      The reconciliation in note 11 starts from the federal rate, adds 2.8 points for state taxes and subtracts about the same in credits. {1 Tax ended up taking **21.0%** of profit // ! Tax ended up taking **23.8%** of profit}. {3 The previous year's rate was the higher of the two. // ! The previous year's rate was the lower of the two. // ~ The previous year's rate was different.} {+ Management guides to 22% or 23% for 2023.}
    - |
      {2 Tax was $63 million on pre-tax income of $300 million}, {1 a rate of 21%}. {3 ! That's higher than in 2021}, {4 ! when it was 19.5%}.
