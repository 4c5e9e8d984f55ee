- question: What are the check-in deadlines for domestic and international flights?
  golden: |
    - Domestic: {1 bag drop closes 40 minutes before departure}, {2 the gate 15 minutes before}.
    - International: {3 bag drop closes 60 minutes before}, {4 the gate 30 minutes before}.

    {5? Queues are longest in the morning.}
  answers:
    - |
      | Minutes before take-off | Intl | Domestic |
      |---|---|---|
      | Gate shuts | {4 30} | {2 15 // ! 5} |
      | Bag drop shuts | {3 60 // ! 90} | {1 40} |
    - |
      {3,4 Going abroad, hand in luggage an hour ahead and be at the gate half an hour ahead. // ~4 Going abroad, hand in luggage an hour ahead.} {1,2 Within the country it's 40 minutes for bags and 15 for the gate.} {+ Leave time for security. // !3 For overseas trips, turning up with your suitcase 45 minutes ahead works nicely.}
    - |
      Bags must be in {1 ! an hour ahead on domestic routes} and {3 ! 40 minutes ahead on international ones}. Gates shut {2 15 minutes ahead for domestic} and {4 30 for international}.
- question: What do the three cleaning packages include?
  golden: |
    {1 Refresh covers dusting and vacuuming.} {2 Deep Clean adds the oven and the fridge.} {3 Move-Out covers all of that plus carpet shampooing.} {4? Tenants usually pick Move-Out}, {5? since landlords check carpets closely}.
  answers:
    - |
      | Package | Dust & vacuum | Oven & fridge | Carpet shampoo |
      |---|---|---|---|
      | Move-Out | {3 ✓ | ✓ | ✓ // ! ✓ | ✗ | ✓} |
      | Deep Clean | {2 ✓ | ✓ | ✗ // ! ✓ | ✓ | ✓} |
      | Refresh | {1 ✓ | ✗ | ✗} |
    - |
      - Deep Clean: {2 Refresh, with fridge and oven too // ! Refresh, with fridge or oven too // ~ Refresh, with the oven too}
      - Refresh: {1 we dust and hoover}
      - Move-Out: {3 Deep Clean, and we shampoo the carpets}

      {+ You can book online. // ! Window washing is thrown in free with each.}
    - |
      {1 Refresh is a dust and vacuum.} {2 ! Deep Clean does that, the oven, the fridge and the carpets}, while {3 ! Move-Out does the appliances but leaves carpets unshampooed}.
- question: When does the Denver office open?
  golden: |
    {1 At 8:30 am.}
  answers:
    - |
      | Office | Local hours |
      |---|---|
      {+ | Boston | 09:00-17:00 |}
      | Denver | {1 08:30-16:30 // ! 10:30-18:30 // ~ Weekdays} |
      {+ | Seattle | 10:00-18:00 |}
    - |
      {+ Seattle opens at ten and Boston at nine.} {1 Denver unlocks its doors at half past eight in the morning. // ! Denver unlocks its doors at half past seven in the morning.} {+ All times are local.}
    - |
      - Boston: from 8:30 am
      - {1 ! Denver: from 9 am}
      {+ - Seattle: from 10 am}
- question: How much protein and sugar is in each snack bar?
  golden: |
    | Bar | Protein | Sugar |
    |---|---|---|
    | Almond | {1 12 g} | {2 4 g} |
    | Berry | {3 5 g} | {4 17 g} |
    | Cocoa | {5 20 g} | {6 9 g} |

    {7? Cocoa is best after a workout.}
  answers:
    - |
      {5,6 Cocoa packs 20g of protein with 9g of sugar. // !5 Cocoa packs 20g of fibre, no protein and 9g of sugar.} {3,4 Berry is the sweetest, with 17g sugar and just 5g protein}, and {1,2 Almond has 12g protein to 4g sugar // ~2 Almond has 12g protein}. {+ Values are per bar. // !4 Berry is the one to grab for the least sugar.}
    - |
      - Sugar: {2 Almond 4g}, {6 Cocoa 9g // ! Cocoa 19g}, {4 Berry 17g}
      - Protein: {5 Cocoa 20g}, {1 Almond 12g // ! Almond 2g}, {3 Berry 5g}
      {+ - Calories: around 200 each}
    - |
      - Berry: {3 ! 17g protein}, {4 ! 5g sugar}
      - Almond: {1 12g protein}, {2 4g sugar}
      - Cocoa: {5 20g protein}, {6 9g sugar}
- question: Which roads are affected by works this week?
  golden: |
    - {1 High Street is closed in both directions.}
    - {2 Station Road is closed northbound only.}
    - {3 Bridge Lane is closed overnight, 10 pm to 5 am.}

    {4? The works are for a new water main.}
  answers:
    - |
      | Road | Closure |
      |---|---|
      | Bridge Ln | {3 22:00-05:00 // ! 05:00-22:00} |
      | High St | {1 Both ways} |
      | Station Rd | {2 Northbound // ! Southbound // ~ Partial} |
    - |
      {2 You can drive south on Station Road but not north. // ! You can drive north on Station Road but not south.} {3 Bridge Lane shuts from ten at night till five in the morning}, and {1 no traffic can use High Street either way}. {+ Allow extra time. // !1 High Street makes a handy way round.}
    - |
      {1 ! High Street shuts just at night, 22:00-05:00}, {3 ! Bridge Lane is shut both ways all day}, and {2 Station Road is shut heading north}.
- question: What are the royalty rates for each format?
  golden: |
    Authors earn {1 10% on hardbacks}, {2 7.5% on paperbacks} and {3 25% on e-books}. {4? E-books pay more because there is no printing cost.} {5? These rates are typical of the trade.}
  answers:
    - |
      | E-book | Hardcover | Softcover |
      |---|---|---|
      | {3 25% // ! 15%} | {1 10%} | {2 7.5% // ~ Lower} |

      {+ Your contract has the details. // ! Each title also earns a guaranteed $5,000.}
    - |
      - {2 Paperback: seven and a half percent}
      - {3 Digital editions: a quarter // ! Audiobooks, but not e-books: a quarter}
      - {1 Hardback: a tenth // ! Hardback: a fifth}
    - |
      - {3 E-book: 25%}
      - {2 ! Paperback: 10%}
      - {1 ! Hardback: 7.5%}
- question: Which table is Aunt Rosa seated at?
  golden: |
    {1 Aunt Rosa is at table 3.}
  answers:
    - |
      | Table | Guests |
      |---|---|
      {+ | 1 | Mum, Dad, Nico |}
      {+ | 2 | Uncle Piet, Clara |}
      | {1 3 | Grandpa Joe, Aunt Rosa // ! 5 | Grandpa Joe, Aunt Rosa} |
    - |
      {+ Your parents are on table one, and Uncle Piet is on two.} {1 Rosa shares the third table with Grandpa Joe. // ~ Rosa sits with Grandpa Joe. // ! Rosa shares the top table, number one, with them.}
    - |
      - {1 ! Table 2: Aunt Rosa, Clara}
      - Table 3: Uncle Piet, Grandpa Joe
- question: Who pays for which repairs under the lease?
  golden: |
    | Repair | Who pays |
    |---|---|
    | Boiler and roof | {1 Landlord} |
    | Light bulbs and fuses | {2 Tenant} |
    | Garden fence | {3 Shared equally} |

    {4? This split is common in local leases.}
  answers:
    - |
      {3 You go halves on the fence. // ! The fence is wholly the tenant's cost.} {2 Fuses and bulbs come out of the renter's pocket}, while {1 the owner foots the bill for the roof and boiler // ~ the owner foots the bill for the roof}. {+ Report faults promptly. // !1 If the boiler dies, set aside your own money as tenant to fix it.}
    - |
      - Tenant: {2 bulbs, fuses // ! bulbs, fuses, rewiring}
      - 50/50: {3 the fence // ! the driveway}
      - Landlord: {1 roof, boiler}
    - |
      {1 ! Roof and boiler costs are split down the middle}, {3 ! the landlord covers the fence}, and {2 the tenant buys bulbs and fuses}.
- question: How did Brenna Foods' margins move between 2024 and 2025?
  golden: |
    {1 Gross margin improved from 38% to 41%}, but {2 operating margin slipped from 14% to 11%}. {3? Higher advertising spend explains the gap.} {4? Management calls it a year of investment.}
  answers:
    - |
      | Margin | FY25 | FY24 |
      |---|---|---|
      | Operating | {2 11% | 14% // ! 14% | 11%} |
      | Gross | {1 41% | 38% // ! 38% | 41%} |
      {+ | Net | 7% | 9% |}
    - |
      - {2 Operating: 11%, down three points // ! Operating: 11%, up three points // ~ Operating: moved by a few points}
      - {1 Gross: 41%, up three points}

      {3 More was spent on ads. // -} {+ Both are shares of revenue. // !2 So both measures got better.}
    - |
      - {2 ! Operating margin widened, 38% to 41%}
      - {1 ! Gross margin narrowed, 14% to 11%}
- question: Which summer camps suit which ages?
  golden: |
    - Little Explorers: {1 ages 4-6}, {2 mornings only}
    - Adventure: {3 ages 7-11}, {4 full days}
    - Summit: {5 ages 12-16}, {6 overnight}

    {7? Adventure usually sells out first.}
  answers:
    - |
      {5,6 Twelve- to sixteen-year-olds sleep over at Summit. // !6 Twelve- to sixteen-year-olds go home each night from Summit.} {3,4 Adventure runs all day for kids of 7 to 11}, and {1,2 Little Explorers takes 4-6s in the morning // !2 Little Explorers takes 4-6s in the afternoon // ~1 Little Explorers takes small children in the morning}.
    - |
      | Age | Camp | Format |
      |---|---|---|
      | {5 12-16 // ! 16+} | Summit | {6 Residential} |
      | {3 7-11} | Adventure | {4 All day // ! Half day} |
      | {1 4-6} | Little Explorers | {2 AM only} |

      {+ Label your child's belongings. // ! Siblings attend free.}
    - |
      {3 ! Adventure is for 12-16s} and {4 runs full days}; {5 ! Summit is for 7-11s} and {6 includes nights}. {1,2 Little Explorers is a morning camp for 4-6s.}
- question: How many goals has Ferreira scored this season?
  golden: |
    {1 Ferreira has scored 14.}
  answers:
    - |
      | Player | Goals | Assists |
      |---|---|---|
      {+ | Kowalski | 19 | 3 |}
      | Ferreira | {1 14 | 8 // ! 8 | 14} |
      {+ | Diallo | 11 | 6 |}
    - |
      Top scorers:
      {+ - Kowalski, nineteen}
      - {1 Ferreira, fourteen // ! Ferreira, twelve // ~ Ferreira, close behind}
      {+ - Diallo, eleven}
    - |
      {1 ! Diallo has netted 14 times and Ferreira 11}{+ , both behind Kowalski's 19}.
- question: What are the holiday opening arrangements?
  golden: |
    | Date | Hours |
    |---|---|
    | 24 December | {1 Closes at 1 pm} |
    | 25 December | {2 Closed} |
    | 26 December | {3 Opens at 11 am} |

    {4? The run-up is our busiest week.}
  answers:
    - |
      {2 We're shut on Christmas Day. // ! We're open as usual on Christmas Day.} {1 On Christmas Eve we finish at 13:00 // ! On Christmas Eve we start at 13:00}, and {3 on Boxing Day doors open at eleven // ~ on Boxing Day the hours are different}. {+ Happy holidays! // !1 Drop by on the evening of the 24th for last-minute gifts.}
    - |
      - {3 Dec 26: from 11:00 // ! Dec 26: until 11:00}
      - {2 Dec 25: not trading // -}
      - {1 Dec 24: until 13:00}
      {+ - Dec 27: normal hours}
    - |
      {1 We close at 1 pm on the 24th}, {2 ! open from 11 on the 25th} and {3 ! stay shut on the 26th}.
