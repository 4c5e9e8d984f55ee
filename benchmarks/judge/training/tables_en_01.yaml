- question: When is the Alder Street library open?
  golden: |
    | Day | Hours |
    |---|---|
    | Monday to Friday | {1 9:00 am to 7:00 pm} |
    | Saturday | {2 10:00 am to 2:00 pm} |
    | Sunday | {3 Closed} |

    {4? The book drop by the main door is always available.}
  answers:
    - |
      {3 The library stays shut on Sundays. // ! The library opens for the morning on Sundays.} {2 Saturdays run 10:00-14:00 // ! Saturdays run 10:00-16:00 // ~ Saturdays are shorter}, and {1 on weekdays you can visit from 09:00 until 19:00 // ! on weekdays you can visit from 07:00 until 21:00}. {+ Free Wi-Fi is available throughout. // !3 Sunday afternoon is the quietest time to browse the shelves.}
    - |
      - {2 **Sat:** 10am-2pm // ! **Sat:** from 2pm}
      - {3 **Sun:** not open // -}
      - {1 **Mon-Fri:** 9am-7pm // ! **Mon-Wed only:** 9am-7pm}

      {4 Books can be left in the drop box at any hour. // -} {+ Holiday hours may differ.}
    - |
      You can come in {1 9-7 on any weekday}. At the weekend, {2 ! the doors stay shut on Saturday}, but {3 ! Sunday has a short day, 10 till 2}.
- question: What do the Nimbus plans cost and how much storage does each have?
  golden: |
    - Starter: {1 $4 a month}, {2 100 GB}
    - Plus: {3 $9 a month}, {4 1 TB}
    - Studio: {5 $22 a month}, {6 5 TB}

    {7? Plus is our most popular plan.} {8? All three come with the mobile app.}
  answers:
    - |
      | | Studio | Plus | Starter |
      |---|---|---|---|
      | Space | {6 5 TB} | {4 1 TB // ! 2 TB} | {2 100 GB} |
      | Monthly | {5 $22 // ~ Ask sales} | {3 $9} | {1 $4 // ! Free} |
      {+ | Version history | 180 days | 90 days | 30 days |}
    - |
      {1,2 Four dollars monthly buys Starter and its 100 gigabytes. // !1 Four dollars yearly buys Starter and its 100 gigabytes.} {3,4 Step up to Plus for a terabyte at $9/mo // ~3 Step up to Plus for a terabyte}, or {5,6 get five terabytes on Studio at $22/mo // !6 get unlimited space on Studio at $22/mo}. {7 Most people pick Plus. // -} {+ There's no setup fee. // ! Each has a $15 activation fee.}
    - |
      | Plan | Per month | Capacity |
      |---|---|---|
      | Plus | {3 $9} | {4 ! 5 TB} |
      | Studio | {5 $22} | {6 ! 1 TB} |
      | Starter | {1 $4} | {2 100 GB} |
- question: Who is the head of finance at Brightwell?
  golden: |
    {1 Priya Raman.}
  answers:
    - |
      | Department | Head |
      |---|---|
      {+ | Sales | Tom Okafor |}
      | Finance | {1 Priya Raman // ! Helen Marsh // ~ Not listed} |
      {+ | Engineering | Luis Ferrer |}
    - |
      Brightwell's leadership team:
      {+ - Luis Ferrer, Engineering}
      {+ - Tom Okafor, Sales}
      - {1 Priya Raman, Finance // Priya Raman, who runs the finance department // ! Priya Raman, Legal}
    - |
      At Brightwell, {1 ! Tom Okafor looks after finance while Priya Raman runs sales}. {+ Engineering reports to Luis Ferrer.}
- question: How did Corvane's revenue, costs and headcount change in 2025?
  golden: |
    {1 Revenue rose to $4.2 million} {2? from $3.5 million}. {3 Operating costs fell to $2.9 million}, {4? mostly thanks to a cheaper lease}. {5 Headcount was unchanged at 48.} {6? Overall it was a stronger year.}
  answers:
    - |
      | Metric | FY25 | Trend |
      |---|---|---|
      | Staff | {5 48 | Flat // ! 48 | Up} |
      | Opex | {3 $2.9M | Down // ! $2.9M | Up} |
      | Revenue | {1 $4.2M | Up // ! $4.2B | Up} |
      {+ | Cash | $1.1M | Up |}
    - |
      - {3 Running the business got cheaper, at $2.9M // ~ Running costs were reviewed}
      - {1,2 Sales climbed from $3.5M to $4.2M // !1 Sales slid to $3.1M from $3.5M}
      - {5 Still 48 employees // Team size held steady (48) // -}

      {+ Higher sales and lower costs mean a better margin. // !3 Rising expenses did eat into the gains.}
    - |
      - {5 Workforce: same as before, 48 people}
      - {1 ! Top line: shrank to $2.9M}
      - {3 ! Opex: grew to $4.2M}
- question: How should I take my three new medicines?
  golden: |
    | Medicine | Dose | When |
    |---|---|---|
    | Velorin | {1 10 mg} | {2 Every morning before food} |
    | Cardexa | {3 50 mg} | {4 Twice a day with meals} |
    | Somnil | {5 5 mg} | {6 At bedtime} |

    {7? A pill organiser can help.}
  answers:
    - |
      {5,6 Somnil (5 mg) is the one for last thing at night. // !6 Somnil (5 mg) is the one for when you wake up.} {1,2 Start each day with 10 mg of Velorin, ahead of breakfast. // !2 Start each day with 10 mg of Velorin, after breakfast.} {3,4 Cardexa is 50 mg, taken with food two times daily. // ~4 Cardexa is 50 mg, taken with food.} {+ Ask your pharmacist if unsure. // !4 One Cardexa a day is plenty.}
    - |
      - **Cardexa** {3 50mg // ! 50mcg}: {4 2x/day, at mealtimes // ! 2x/day, on an empty stomach}
      - **Somnil** {5 5mg}: {6 just before bed // ~ as directed}
      - **Velorin** {1 10mg}: {2 daily, a.m., before eating}

      {7 Try a pill box. // -}
    - |
      Take {1 10 mg of Velorin} {2 ! as you turn in for the night}, {3 50 mg of Cardexa} {4 with two of your daily meals}, and {5 5 mg of Somnil} {6 ! ahead of breakfast each day}.
- question: What does the parking sign on Mill Road allow?
  golden: |
    - {1 Weekdays 8 am to 6 pm: permit holders only.}
    - {2 Saturdays 8 am to 6 pm: anyone, for up to 2 hours.}
    - {3 All other times: no restrictions.}

    {4? Wardens patrol the street often.}
  answers:
    - |
      | When | Rule |
      |---|---|
      | Sat 08:00-18:00 | {2 Open to all, 2h max // ! Open to all, 2h minimum // ~ Open to all} |
      | Mon-Fri 08:00-18:00 | {1 Permit required // ! No permit required} |
      | Any other time | {3 Unrestricted // ! No parking} |
    - |
      {1 Without a permit you can't park there between 8 and 6, Monday to Friday. // ! Even with a permit you can't park there between 8 and 6, Monday to Friday.} {2 In the same hours on Saturday, everybody gets a two-hour stay.} {3 Outside those periods, park as you like. // -} {+ So Sunday is fine all day. // !1 A quick Tuesday lunchtime stop is fine for visitors.}
    - |
      Between 08:00 and 18:00, {1 ! anybody may stay two hours Mon-Fri}, whereas {2 ! Saturday is reserved for cars with permits}. {3 Nothing applies the rest of the time.}
- question: What time does the last ferry to Skerry leave?
  golden: |
    {1 The last ferry to Skerry leaves at 9:15 pm.}
  answers:
    - |
      | Destination | First | Last |
      |---|---|---|
      {+ | Holm | 06:30 | 22:40 |}
      | Skerry | {+ 07:00} | {1 21:15 // ! 19:15} |
      {+ | Torsay | 08:10 | 18:00 |}
    - |
      Final sailings tonight:
      {+ - Torsay: 6 pm}
      - {1 Skerry: 9.15 pm // Skerry: quarter past nine // ! Skerry: quarter to nine // ~ Skerry: in the evening}
      {+ - Holm: 10.40 pm}
    - |
      | Last boat to | Torsay | Skerry | Holm |
      |---|---|---|---|
      | Departs | {+ 18:00} | {1 ! 22:40} | 21:15 |
- question: Who are the top three in the league and on how many points?
  golden: |
    {1 Redmoor lead with 58 points}, {2 Ashby Town are second on 55} and {3 Kelby Rovers are third on 49}. {4? Six rounds remain}, {5? so the title is still open}.
  answers:
    - |
      | Pos | Club | Pts |
      |---|---|---|
      | 1 | {1 Redmoor | 58 // ! Redmoor | 68} |
      | 2 | {2 Ashby Town | 55} |
      | 3 | {3 Kelby Rovers | 49 // ! Norton Athletic | 49} |
      {+ | 4 | Dunwick | 44 |}
    - |
      - {3 Third: Kelby Rovers (49 pts) // ~ Third: Kelby Rovers}
      - {2 Runners-up for now: Ashby Town (55 pts) // ! Bottom for now: Ashby Town (55 pts)}
      - {1 Top of the table: Redmoor (58 pts)}

      {+ Just three points separate the first two. // !1 Redmoor are still chasing the leaders.} {4 There are six games to go. // -}
    - |
      1. {2 ! Ashby Town, 58 pts}
      2. {1 ! Redmoor, 55 pts}
      3. {3 Kelby Rovers, 49 pts}
- question: What's the status of each item in order 7731?
  golden: |
    | Item | Status |
    |---|---|
    | Desk lamp | {1 Delivered on 3 May} |
    | Office chair | {2 Shipped, arriving 8 May} |
    | Monitor arm | {3 Cancelled and refunded} |

    {4? Tracking links are in your account.}
  answers:
    - |
      {2 Your chair is on its way and due May 8. // ! Your chair is due to leave our warehouse May 8.} {3 We called off the monitor arm and returned your money // ! We called off the monitor arm and are sending a replacement}, and {1 the lamp reached you on May 3 // ~ the lamp is on the order too}. {+ Need anything else? // ! You'll also get a $20 voucher.}
    - |
      - Monitor arm: {3 cancelled, money back // ! back-ordered}
      - Lamp: {1 arrived May 3rd // ! dispatched May 3rd}
      - Chair: {2 in transit, ETA May 8th}

      {4 Log in to track it. // -}
    - |
      {1 The lamp got to you on 3 May.} {3 ! The monitor arm is with the courier and should land on 8 May}, while {2 ! the chair was struck off and paid back}.
- question: How do the Trek 20 and the Ridge 35 tents differ?
  golden: |
    - Trek 20: {1 sleeps two}, {2 weighs 1.4 kg}, {3 not suitable for snow}.
    - Ridge 35: {4 sleeps three}, {5 weighs 2.9 kg}, {6 rated for winter use}.

    {7? The Trek 20 is the better choice for long summer hikes.}
  answers:
    - |
      | | Ridge 35 | Trek 20 |
      |---|---|---|
      | Weight | {5 2.9 kg} | {2 1,400 g // ! 2,400 g} |
      | People | {4 3} | {1 2} |
      | Winter/snow | {6 Yes // ! No} | {3 No // ! Yes} |
      {+ | Colour | Orange | Green |}
    - |
      {4,5,6 The Ridge is a 2.9 kg three-person tent that copes with winter. // ~6 The Ridge is a 2.9 kg three-person tent.} {1,2 The Trek fits a pair and comes in at 1.4 kg}, {3 but keep it out of the snow // ! and it shrugs off snow too}. {+ Both pack into a stuff sack. // !3 Either will do nicely in a blizzard.}
    - |
      {1,2 The Trek 20 is a 1.4 kg two-person shelter} {3 ! built for wintry conditions}. {4,5 The Ridge 35 holds three at 2.9 kg}, {6 ! though you shouldn't pitch it in snow}.
- question: Which plan includes single sign-on?
  golden: |
    {1 Only the Enterprise plan includes single sign-on.}
  answers:
    - |
      | Feature | Free | Team | Enterprise |
      |---|---|---|---|
      {+ | Shared boards | No | Yes | Yes |}
      | SSO | {1 No | No | Yes // ! No | Yes | Yes // ! Yes | No | No} |
      {+ | Users | 3 | 50 | Unlimited |}
    - |
      {+ - Free: basic boards, password login}
      {+ - Team: shared boards, password login}
      - {1 Enterprise: the one tier with SSO // ~ Enterprise: advanced features // ! Enterprise: audit logs, but no SSO}
    - |
      {+ Free covers the basics.} {1 ! Team is where you get single sign-on, and Enterprise has shared boards instead.}
- question: What are the charges on invoice 2209?
  golden: |
    The invoice has {1 £320 for labour}, {2 £145 for parts} and {3 a £40 call-out fee}, {4 for a total of £505}. {5? It was issued on 12 March by Harlow Heating.}
  answers:
    - |
      | Line | GBP |
      |---|---|
      | {3 Call-out | 40.00 // ! Late payment | 40.00} |
      | Parts | {2 145.00 // ! 154.00} |
      | Labour | {1 320.00} |
      | **Total** | {4 505.00} |
    - |
      {4 You're billed £505 in all // ~ Here is what you're billed}:
      - {2 Components: £145}
      - {1 Engineer's time: £320 // ! Engineer's travel: £320}
      - {3 Coming out to you: £40 // ! Call-out: waived}

      {+ Keep a copy for your records. // ! A 3% card surcharge is added on top.}
    - |
      - {1 ! Work carried out: £145}
      - {3 Call-out: £40}
      - {2 ! Replacement parts: £320}

      {4 That makes £505.}
