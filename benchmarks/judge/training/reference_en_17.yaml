- question: Which one is the odd one out?
  golden: |
    {1? The four pictures show a whale, a shark, a tuna and a salmon.} {2 The whale is the odd one out}, {3? because it is a mammal and the others are fish}.
  answers:
    - |
      {2 The whale. // ! The shark. // ~ The one that isn't like the other three.}
    - |
      They all swim and they're all drawn in blue, so habitat and colour don't help. {3 Three of them are fish with gills, while one is an air-breathing mammal. // -} {2 Circle the **whale**. // ! Circle the **tuna**.} {+ Its tail also moves up and down rather than from side to side.}
    - |
      {1 We have a whale, a shark, a tuna and a salmon.} {2 ! The salmon doesn't belong}, {3 ! as it's the only fish}.
- question: What's the due date and amount on this bill?
  golden: |
    {1? This is a quarterly water bill from Clearbrook Utilities.} {2 The amount due is $86.40}, {3 payable by 15 May}. {4? Usage was slightly lower than last quarter.}
  answers:
    - |
      {2 $86.40 // ! $68.40}, {3 due May 15 // ! due May 5 // ~ due in May}.
    - |
      The statement is dated 24 April and shows a previous balance of $91.10, which has been paid. According to the shaded box, {2 you now owe **86 dollars and 40 cents** // ! you're now owed **86 dollars and 40 cents**}, and {3 the deadline is **the fifteenth of May** // ! the deadline is **the fifteenth of June**}. {+ Your account number is at the top right. // ! Paying online adds a $3 surcharge.}
    - |
      {1 Your quarterly Clearbrook Utilities water bill} {2 comes to $86.40} and {3 ! must be paid by 24 April}.
- question: What bridge is this?
  golden: |
    {1? Two stone towers with pointed roofs are joined by high walkways, and the road between them is raised to let a ship through.} {2 This is Tower Bridge in London.} {3? It opened in 1894.} {4? It is often mistaken for London Bridge, which is the next one upstream.}
  answers:
    - |
      {2 Tower Bridge, London. // ! London Bridge. // ~ One of the bridges over the Thames.}
    - |
      You timed it well, since it lifts only about 800 times a year. With its blue and white chains and a red bus waiting at the barrier, {2 it can only be London's **Tower Bridge** // ! it can only be London's **Westminster Bridge** // ! it can only be Budapest's **Chain Bridge**}. {+ The upper level has a glass floor.}
    - |
      {1 It has two stone towers linked by high walkways, and the roadway is up for a ship.} {2 ! It's London Bridge}, {3 opened in 1894}.
- question: What was Dovetail Logistics' EBITDA in 2021?
  golden: |
    {1 EBITDA was €205 million.} {2? Operating income was €140 million}, and {3? depreciation and amortisation added €65 million}. {4? No adjustments were made for restructuring.}
  answers:
    - |
      {1 €205m // ! $205m // ! €140m}
    - |
      Building up from the bottom line, in millions:

      - Net profit: 90
      - Income tax: 30
      - Interest: 20
      - {3 D&A: 65 // Depreciation and amortisation: 65}

      {1 These sum to an EBITDA of **205 million euros**. // ! These sum to an EBITDA of **185 million euros**. // ~ These sum to the EBITDA figure.} {+ The company's own "adjusted" version is €218m.}
    - |
      {2 Operating income was €140 million} and {3 ~ depreciation and amortisation came to €65 million}. Subtracting, {1 ! EBITDA was €75 million}.
- question: Why did the person post this photo with the caption "Living the dream"?
  golden: |
    {1? The photo shows a pot of instant noodles beside a laptop in an empty office, with the clock at 11:40 pm.} {2 The caption is sarcastic: they are complaining about working late.} {3? The phrase normally goes with beaches and holidays.}
  answers:
    - |
      {2 It's irony; they're fed up with being stuck at work at night. // ! It's sincere; they're thrilled to be at work at night. // ~ They wanted to share their evening.}
    - |
      Fluorescent light, a plastic fork and a spreadsheet with 4,000 rows: hardly glamorous. {2 They mean the opposite of what they say, and are having a wry moan about their long hours. // ! They mean it literally, and are telling friends that they dozed off and had a dream.} {+ A sympathetic reply would go down well.}
    - |
      {1 There are instant noodles and a laptop in a deserted office at 11:40 pm.} {2 ! The poster is proudly celebrating landing their ideal job.}
- question: A recipe for 4 people needs 300 g of rice. How much is needed for 10?
  golden: |
    {1? One person needs 75 g.} {2 Ten people need 750 g of rice.}
  answers:
    - |
      {2 750 g // Three quarters of a kilo. // ! 3 kg // ~ More than double.}
    - |
      Ten diners is 2.5 batches. Two batches take 600 g, and the half batch takes 150 g. {2 Weigh out **0.75 kg**. // ! Weigh out **0.9 kg**. // ! Weigh out **7.5 kg**.} {+ Scale the water by the same factor, but not the cooking time.}
    - |
      {1 That's 75 g a head.} There are six more people, {2 ! so for ten you need 450 g in total}.
- question: Which square is safe to click in this Minesweeper game?
  golden: |
    {1? The 1 in the corner already touches a flagged mine, so its other neighbour must be clear.} {2 The square in row 2, column 5 is safe.} {3? The two covered squares by the 3 are still a guess.}
  answers:
    - |
      {2 Row 2, column 5. // ! Row 5, column 2. // ~ One near the corner.}
    - |
      You have 4 mines left and the timer is at 87 seconds. Look for a number that's already satisfied. {2 You can open the **fifth cell of the second row** without risk. // ! You can open the **fifth cell of the third row** without risk. // ! The **fifth cell of the second row** hides a mine.} {+ What it reveals should help with the rest.}
    - |
      {1 ~ The 1 in the corner touches a flag}, and {3 the two squares by the 3 are a toss-up}. {2 ! No square is certain to be safe, so you'll have to guess.}
- question: In the population pyramid, which age group is the largest?
  golden: |
    {1? The pyramid is narrow at the base and bulges in the upper middle.} {2 The largest group is those aged 50 to 54.} {3? This shape is typical of an ageing population with a low birth rate.} {4? Women outnumber men above 75.}
  answers:
    - |
      {2 50–54 // People in their early fifties (50 to 54). // ! 30–34 // ~ The middle-aged.}
    - |
      Males are on the left in teal and females on the right in orange, in five-year bands. Adding both sides, {2 the widest bar is **ages 50 through 54** // ! the widest bar is **ages 55 through 59** // ! the narrowest bar is **ages 50 through 54**}, at about 8% of the total. {+ Under-fives make up only 4%.}
    - |
      {4 Women outnumber men over 75.} As in any pyramid, {1 ! the base is widest}, so {2 ! children aged 0 to 4 are the largest group}.
