- question: What does each level of car insurance cover?
  golden: |
    {1 Basic covers only damage you cause to others.} {2 Plus also covers fire and theft.} {3 Complete covers all of that and accidental damage to your own car.} {4? Owners of newer cars usually choose Complete.}
  answers:
    - |
      | Level | Third party | Fire & theft | Own accident damage |
      |---|---|---|---|
      | Complete | {3 Yes | Yes | Yes // ! Yes | No | Yes} |
      | Plus | {2 Yes | Yes | No // ! Yes | No | Yes} |
      | Basic | {1 Yes | No | No // ! Yes | Yes | No} |
    - |
      - Plus: {2 third-party cover, and your car being stolen or burnt // ~ third-party cover and a bit more}
      - Complete: {3 everything in Plus, with your own accident repairs too}
      - Basic: {1 harm to other people and their property, nothing else // ! harm to your own car, nothing else}

      {+ See the policy booklet for details. // !1 If your car is stolen, all three will pay out.}
    - |
      {1 Basic is third-party only.} {2 ! Plus is the full package, own accident damage and all}, while {3 ! Complete stops at third party, fire and theft}.
- question: How often do buses 4, 9 and 22 run?
  golden: |
    | Route | Weekdays | Sundays |
    |---|---|---|
    | 4 | {1 Every 10 minutes} | {2 Every 30 minutes} |
    | 9 | {3 Every 20 minutes} | {4 No service} |
    | 22 | {5 Hourly} | {6 Hourly} |

    {7? Route 4 is the most frequent.}
  answers:
    - |
      {5,6 The 22 comes once an hour, weekday or Sunday. // !6 The 22 comes once an hour on weekdays and never on Sunday.} {3 The 9 runs at 20-minute intervals Mon-Fri} {4 but not at all on Sundays // ! and on Sundays too}. {1,2 The 4 is every ten minutes in the week and half-hourly on Sunday. // ~2 The 4 is every ten minutes in the week.}
    - |
      **Mon-Fri**
      - {1 No. 4: six an hour // ! No. 4: ten an hour}
      - {3 No. 9: three an hour}
      - {5 No. 22: one an hour}

      **Sun**
      - {2 No. 4: two an hour}
      - {4 No. 9: doesn't run // -}
      - {6 No. 22: one an hour // ! No. 22: one every two hours}
    - |
      On weekdays {1 the 4 comes every 10 min}, {3 the 9 every 20} and {5 the 22 every 60}. On Sundays {2 ! the 4 doesn't operate}, {4 ! the 9 is half-hourly} and {6 the 22 stays hourly}.
- question: What's the chest measurement for size M?
  golden: |
    {1 96-101 cm}
  answers:
    - |
      | Size | S | M | L |
      |---|---|---|---|
      | Chest (cm) | {+ 90-95} | {1 96-101 // ! 86-89} | {+ 102-107} |
      {+ | Waist (cm) | 76-81 | 82-87 | 88-93 |}
    - |
      Chest sizes:
      {+ - Large: 102 to 107 cm}
      - {1 Medium: 96 to 101 cm // ! Medium: 96 to 101 inches // ~ Medium: regular fit}
      {+ - Small: 90 to 95 cm}
    - |
      {+ Small fits a 90-95 cm chest.} {1 ! Large fits 96-101 cm and medium 102-107 cm.}
- question: What are Ostrava Tools' assets, debt and cash?
  golden: |
    - Total assets: {1 €86 million}
    - Debt: {2 €31 million}
    - Cash: {3 €9.4 million}

    {4? The figures are from the year-end balance sheet.} {5? The company looks comfortably solvent.}
  answers:
    - |
      The firm {2 owes €31M // ! is owed €31M}, {3 has €9.4M in the bank // ~ has some money in the bank} and {1 owns assets worth €86M in all}. {+ That puts net debt at €21.6M. // !2 It is free of borrowings.}
    - |
      | Item | € m |
      |---|---|
      | Cash | {3 9.4 // ! 94} |
      | Borrowings | {2 31.0} |
      {+ | Inventory | 12.2 |}
      | Assets | {1 86.0 // ! 68.0} |
    - |
      Against {1 assets of €86M}, Ostrava Tools {3 ! holds €31M of cash} and {2 ! has borrowed €9.4M}.
- question: When do I use each of the eye drops after surgery?
  golden: |
    Use {1 the antibiotic drops four times a day for one week}, {2 the steroid drops twice a day for four weeks}, and {3 the lubricant whenever your eye feels dry}. {4? Slight stinging is normal.}
  answers:
    - |
      | Drop | How often | How long |
      |---|---|---|
      | Steroid | {2 2x daily | 28 days // ! 2x weekly | 28 days} |
      | Lubricant | {3 As needed for dryness | - // ! Once at night only | -} |
      | Antibiotic | {1 4x daily | 7 days // ! 4x daily | Until it feels better} |
    - |
      - {3 Dry eye? Use the lubricant any time.}
      - {1 Antibiotic: four doses daily, for seven days. // ~ Antibiotic: four doses daily.}
      - {2 Steroid: two doses daily, for 4 wks.}

      {+ Wash your hands first. // !2 After the first week you can put all the bottles away.}
    - |
      - {2 ! Steroid: 4x/day, 1 week}
      - {1 ! Antibiotic: 2x/day, 4 weeks}
      - {3 Lubricant: when dry}
- question: Which of the three flats allow pets, and what is the rent?
  golden: |
    | Flat | Rent | Pets |
    |---|---|---|
    | Canal View | {1 £1,100} | {2 Cats only} |
    | Elm Court | {3 £950} | {4 No} |
    | The Maltings | {5 £1,300} | {6 Cats and dogs} |

    {7? Elm Court is the cheapest.}
  answers:
    - |
      {5,6 The Maltings (£1,300) welcomes both dogs and cats. // !6 The Maltings (£1,300) welcomes dogs but not cats.} {1,2 Canal View, at £1.1k, will take a cat but nothing else. // ~2 Canal View, at £1.1k, takes some pets.} {3,4 Elm Court is £950 and animal-free.} {+ I can arrange viewings. // !4 Your cat would be at home in any of them.}
    - |
      - Elm Court: {4 pets banned // ! pets on request}, {3 £950}
      - The Maltings: {6 dogs and cats OK}, {5 £1300 // ! £1500}
      - Canal View: {2 just cats}, {1 £1100}
    - |
      {3 Elm Court costs £950} and {4 ! accepts cats}; {1 Canal View costs £1,100} and {2 ! accepts no animals}. {5,6 For £1,300, The Maltings takes cats and dogs.}
- question: Who is bottom of the table?
  golden: |
    {1 Marsh United are bottom.}
  answers:
    - |
      | # | Team | Pts |
      |---|---|---|
      {+ | 1 | Calder | 21 |}
      {+ | 2 | Penrose | 17 |}
      | 3 | Whitby Park | 10 |
      | 4 (last) | {1 Marsh United // ! Holt City} | 4 |
    - |
      {+ Calder lead on 21 points, with Penrose on 17 and Whitby Park on 10.} {1 Marsh United prop up the rest with four. // ! Marsh United have climbed off the foot of the table. // ~ Marsh United have played nine games.}
    - |
      The final order is {1 ! Calder, Penrose, Marsh United and, last of all, Whitby Park}.
- question: What are the peak and off-peak electricity rates?
  golden: |
    - Peak, {1 4 pm to 8 pm}: {2 38p per kWh}
    - Night, {3 midnight to 6 am}: {4 9p per kWh}
    - {5 All other hours: 24p per kWh}

    {6? Running the dishwasher overnight saves the most.}
  answers:
    - |
      | Band | Hours | p/kWh |
      |---|---|---|
      | Night | {3 00:00-06:00 // ! 12:00-18:00} | {4 9} |
      | Standard | {5 Remaining hours | 24} |
      | Peak | {1 16:00-20:00} | {2 38 // ! 28} |
    - |
      {3,4 Power is cheapest, 9p a unit, from midnight till six in the morning. // ~3 Power is cheapest, 9p a unit, at certain times.} {1,2 It jumps to £0.38 between four and eight in the evening}, and {5 is 24p otherwise // ! is free otherwise}. {+ A timer plug can help. // !2 Six in the evening is a bargain time to do the laundry.}
    - |
      You pay {2 ! 9p a unit} {1 in the 16:00-20:00 peak}, {4 ! 38p} {3 in the 00:00-06:00 night band} and {5 24p the rest of the day}.
- question: Who reports to whom on the design team?
  golden: |
    {1 Yara and Colin report to Mei.} {2 Mei reports to Anders}, {3? the creative director}. {4 Tobias, the freelancer, reports to Colin.} {5? The structure was set up last spring.}
  answers:
    - |
      | Person | Manager |
      |---|---|
      | Tobias | {4 Colin // ! Yara} |
      | Colin, Yara | {1 Mei // ! Anders} |
      | Mei | {2 Anders} |
    - |
      - {2 Anders manages Mei // ! Mei manages Anders}
      - {1 Mei is the boss of both Colin and Yara // ~ Mei is the boss of Yara}
      - {4 Colin supervises Tobias // ! Colin is supervised by Tobias}

      {+ The org chart is on the intranet.}
    - |
      - {2 ! Mei oversees Anders}
      - {1 ! Anders oversees Yara and Colin}
      - {4 Colin oversees Tobias}
- question: What are the API limits for each tier?
  golden: |
    | Tier | Requests | When exceeded |
    |---|---|---|
    | Hobby | {1 1,000 a day} | {2 Requests are blocked} |
    | Pro | {3 50,000 a day} | {4 Extra requests are billed} |

    {5? Few Hobby projects ever reach the cap.}
  answers:
    - |
      {3 Pro allows 50k calls daily // ! Pro allows 50k calls hourly}, and {4 you pay for any overage // ! any overage is free}. {1 Hobby gets 1k a day}, {2 after which calls are rejected // ! after which calls are slowed down // ~ after which limits apply}.
    - |
      - **Pro**: {3 50K/day}; {4 keeps working past that, at a charge}
      - **Hobby**: {1 1K/day // ! 10K/day}; {2 hard stop at the cap}

      {+ Usage is shown on your dashboard. // ! Unused calls roll over to the next day.}
    - |
      {2 ! You're charged for going over} {1 Hobby's 1K daily calls}, whereas {4 ! you're cut off} {3 after Pro's 50K a day}.
- question: What is Wednesday's lunch?
  golden: |
    {1 Wednesday's lunch is vegetable curry.}
  answers:
    - |
      | Mon | Tue | Wed | Thu |
      |---|---|---|---|
      | {+ Lasagne} | {+ Fish pie} | {1 Veggie curry // ! Chicken curry // ~ Chef's choice} | {+ Tacos} |
    - |
      This week's menu:
      {+ - Tue: fish pie}
      - {1 Wed: curried vegetables // Wed: veg curry with rice // ! Wed: vegetable soup}
      {+ - Thu: tacos}
      {+ - Fri: pizza}
    - |
      {+ Monday is lasagne.} {1 ! The vegetable curry is on Tuesday, with fish pie the day after.}
- question: What do the indicator lights on the router mean?
  golden: |
    - {1 Solid green: connected.}
    - {2 Flashing amber: updating, do not unplug.}
    - {3 Solid red: no internet connection.}

    {4? The light is on the front panel}, {5? just under the logo}.
  answers:
    - |
      | State | Light |
      |---|---|
      | {3 Offline | Steady red // ! Overheating | Steady red} |
      | {1 Online | Steady green // ! Online | Blinking green} |
      | {2 Update running, keep power on | Blinking amber // ~ Update running | Blinking amber} |
      {+ | Pairing | Blue |}
    - |
      {2 Blinking amber means an update is under way, so leave it plugged in. // ! Blinking amber means an update is under way, so unplug it.} {3 A constant red tells you the internet is down}, and {1 a constant green that you're online}. {+ No light means no power. // !2 Pulling the plug for a moment clears the amber nicely.}
    - |
      {1 You're online when it's steady green.} {3 ! Steady red shows an update, so keep the power on}, and {2 ! blinking amber shows the internet has dropped}.
