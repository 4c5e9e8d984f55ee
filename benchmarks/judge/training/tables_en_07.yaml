- question: How long do I have to return different kinds of product?
  golden: |
    {1 Clothing can be returned within 60 days}, {2 electronics within 14 days if unopened}, and {3 personalised gifts cannot be returned}. {4? Most returns are processed quickly}, {5? as our warehouse works every day}.
  answers:
    - |
      | Category | Window |
      |---|---|
      | Custom gifts | {3 Final sale // ! 30 days} |
      | Electronics | {2 2 weeks, still sealed // ~ 2 weeks // ! 2 weeks, opened or sealed} |
      | Apparel | {1 60 days} |
    - |
      - {2 Gadgets: a fortnight, provided the box hasn't been opened}
      - {1 Clothes: up to sixty days // ! Clothes: up to sixteen days}
      - {3 Personalised presents: we can't take these back // -}

      {+ Have your order number handy. // !2 Feel free to try your new headphones for a week before deciding.}
    - |
      - {2 ! Electronics: 60 days}
      - {1 ! Clothes: 2 weeks, in sealed packaging}
      - {3 Personalised items: no returns}
- question: When is breakfast, lunch and dinner served, and where?
  golden: |
    | Meal | Time | Place |
    |---|---|---|
    | Breakfast | {1 7-10 am} | {2 Garden Room} |
    | Lunch | {3 12-2 pm} | {4 Pool bar} |
    | Dinner | {5 6:30-9:30 pm} | {6 Rooftop} |

    {7? The rooftop has a fine sunset view.}
  answers:
    - |
      {1,2 Mornings begin in the Garden Room, with breakfast 07:00-10:00. // !2 Mornings begin in the lobby, with breakfast 07:00-10:00.} {3,4 The pool bar does lunch from noon for two hours}, and {5,6 you dine on the roof between 18:30 and 21:30 // ~5 you dine on the roof in the evening}. {+ Enjoy your stay! // ! All drinks are on the house.}
    - |
      - Rooftop: {5,6 dinner, 18:30-21:30 // !5 dinner, 16:30-19:30}
      - Pool bar: {3,4 lunch, 12:00-14:00}
      - Garden Room: {1,2 breakfast, 07:00-10:00 // !1 breakfast, from 10:00}
    - |
      {1 Breakfast runs 7 to 10} {2 ! up on the roof}, {3,4 lunch noon to 2 at the pool bar}, and {5 dinner 6.30 to 9.30} {6 ! in the Garden Room}.
- question: Which month had the most rainfall in the chart?
  golden: |
    {1 November.}
  answers:
    - |
      | Month | mm |
      |---|---|
      {+ | Sep | 62 |}
      | Oct | 95 |
      | Nov | {1 131 (wettest) // ! 31 (driest)} |
      {+ | Dec | 88 |}
    - |
      {+ September saw 62 mm and October 95 mm.} {1 Rain peaked in November at 131 mm. // ! Rain peaked in January at 131 mm. // ~ Rain peaked late in the year.} {+ December eased to 88 mm. // !1 December was wetter still.}
    - |
      - {1 ! Oct: 131 mm, the highest}
      - Nov: 95 mm
      {+ - Dec: 88 mm}
- question: What's the state of our three projects?
  golden: |
    - {1 Atlas is two weeks ahead of schedule} and {2 on budget}.
    - {3 Beacon is a month late} and {4 over budget}.
    - {5 Comet is paused until legal approves it.}

    {6? Beacon needs the most attention.}
  answers:
    - |
      | Project | Timing | Spend |
      |---|---|---|
      | Beacon | {3 1 month behind // ! 1 month early} | {4 Overspent // ! Underspent} |
      | Comet | {5 On hold pending legal sign-off // ! Cancelled by legal // ~ On hold} | - |
      | Atlas | {1 2 wks early} | {2 As planned} |
    - |
      {5 Work on Comet resumes once the lawyers say yes. // ! Work on Comet resumes once finance says yes.} {3,4 Beacon has slipped by a month and is costing more than planned}, while {1,2 Atlas is a fortnight early with spending on target}. {+ Shall I draft an update? // !3 Happily, nothing is running late.}
    - |
      {1 ! Atlas has slipped a month} {2 though spending is on target}. {3 ! Beacon is a fortnight early} {4 but has overspent}. {5 Comet is frozen awaiting legal's OK.}
- question: What does a haircut, colour or beard trim cost and how long does each take?
  golden: |
    {1 A haircut is $35} and {2 takes 45 minutes}. {3 Colour starts at $80} and {4 takes two hours}. {5 A beard trim is $15} and {6 takes 15 minutes}. {7? Saturdays fill up quickly.}
  answers:
    - |
      | | Beard | Cut | Colour |
      |---|---|---|---|
      | Minutes | {6 15} | {2 45} | {4 120 // ! 200} |
      | Price | {5 $15 // ! $50} | {1 $35} | {3 $80+ // ! Up to $80} |
    - |
      - Colouring: {3 from $80}, {4 2 h}
      - Beard tidy: {5 $15}, {6 a quarter of an hour // ~ quick}
      - Cut: {1 $35}, {2 three quarters of an hour // ! an hour and a quarter}
      {+ - Blow-dry: $25, 30 min}
    - |
      - Cut: {1 ! $15}, {2 45 min}
      - Beard: {5 ! $35}, {6 15 min}
      - Colour: {3 $80 and up}, {4 2 hrs}
- question: What documents does each type of applicant need?
  golden: |
    | Applicant | Documents |
    |---|---|
    | Employed | {1 Three payslips} |
    | Self-employed | {2 Two tax returns and a bank statement} |
    | Student | {3 Enrolment letter or student card} |

    {4? Clear scans speed things up.}
  answers:
    - |
      {3 Students can show either their card or a letter of enrolment. // ! Students must show both their card and a letter of enrolment.} {2 If you work for yourself, send a bank statement with two tax returns. // ~ If you work for yourself, send two tax returns.} {1 Employees need three wage slips.}
    - |
      - {2 Freelancers: 2 tax returns + bank statement // ! Freelancers: 2 tax returns or a bank statement}
      - {1 Salaried: 3 pay stubs // ! Salaried: 3 references}
      - {3 Studying: student ID or enrolment letter}

      {+ Make sure they're legible. // ! Everything must be stamped by a notary.}
    - |
      {1 ! Employees supply a bank statement and two tax returns}, {2 ! the self-employed three payslips}, and {3 students their card or an enrolment letter}.
- question: Which floor is radiology on?
  golden: |
    {1 Radiology is on the second floor.}
  answers:
    - |
      | Floor | Departments |
      |---|---|
      {+ | 3 | Maternity |}
      | {1 2 | Radiology, Cardiology // ! Basement | Radiology, Cardiology} |
      {+ | 1 | Outpatients |}
      {+ | G | Reception, Pharmacy |}
    - |
      {+ Outpatients is on the first floor and maternity on the third.} {1 For radiology, get out at level 2. // ! For radiology, get out at level 4. // ~ For radiology, follow the signs.} {+ The lifts are by reception.}
    - |
      - {1 ! 1st: Radiology}
      - 2nd: Outpatients
      {+ - 3rd: Maternity}
- question: How did the three stocks in my portfolio do today?
  golden: |
    - {1 Lumora gained 3.2%.}
    - {2 Kestrel Air dropped 5%} {3? after a profit warning}.
    - {4 Bramble Foods closed unchanged.}

    {5? It was a mixed day on the wider market too.}
  answers:
    - |
      | Holding | Change |
      |---|---|
      | Bramble Foods | {4 0.0% // ! +1.0%} |
      | Kestrel Air | {2 ▼ 5.0% // ! ▲ 5.0%} |
      | Lumora | {1 ▲ 3.2%} |
    - |
      {2,3 A profit warning knocked 5% off Kestrel Air. // ~2 Kestrel Air issued a profit warning.} {4 Bramble ended where it started}, and {1 Lumora added 3.2% // ! Lumora shed 3.2%}. {+ This isn't investment advice. // !2 None of your holdings lost ground.}
    - |
      {4 ! Bramble Foods was your winner, up 3.2%}, with {1 ! Lumora flat} and {2 Kestrel Air 5% lower}.
- question: What oven settings do I use for the bread, the chicken and the meringue?
  golden: |
    Bake {1 the bread at 230°C for 30 minutes}, {2 roast the chicken at 190°C for 90 minutes}, and {3 dry the meringue at 100°C for two hours}. {4? Ovens vary a little.}
  answers:
    - |
      | Dish | °C | Time |
      |---|---|---|
      | Meringue | {3 100 | 120 min // ! 100 | 20 min} |
      | Chicken | {2 190 | 1 h 30 // ! 190 | 1 h} |
      | Bread | {1 230 | 30 min} |
    - |
      - Chicken: {2 an hour and a half at 190°C // ~ 190°C}
      - Bread: {1 half an hour at 230°C // ! half an hour at 230°F}
      - Meringue: {3 2 hrs at 100°C}

      {+ Preheat first. // !3 The meringue can simply go in alongside the bread.}
    - |
      - {3 Meringue: 100°C, 2 h}
      - {2 ! Chicken: 230°C, half an hour}
      - {1 ! Bread: 190°C, an hour and a half}
- question: Which versions of Quillbase are still supported?
  golden: |
    | Version | Support |
    |---|---|
    | 5.x | {1 Full support} |
    | 4.x | {2 Security fixes only, until June 2028} |
    | 3.x | {3 Ended} |

    {4? Version 5 is the best choice for new projects.}
  answers:
    - |
      {3 v3 has reached end of life. // ! v3 is in long-term support.} {2 v4 gets nothing but security patches, through June 2028 // ! v4 gets new features and security patches, through June 2028 // ~ v4 gets limited support}, and {1 v5 is fully maintained}. {+ An upgrade guide is in the docs. // !3 Bugs you report against 3.x will be patched as usual.}
    - |
      - {2 4.x: security-only to 06/2028 // ! 4.x: security-only from 06/2028}
      - {1 5.x: fully supported}
      - {3 3.x: EOL // -}
      {+ - 2.x: EOL}
    - |
      {1 5.x has full support.} {3 ! 3.x receives security patches up to June 2028}, and {2 ! 4.x is no longer maintained}.
- question: How many seats does the Business plan include?
  golden: |
    {1 25 seats.}
  answers:
    - |
      | | Solo | Business | Scale |
      |---|---|---|---|
      {+ | Price | $8 | $90 | $300 |}
      | Users | 1 | {1 25 // ! 15 // ~ Varies} | 100 |
    - |
      {+ - Scale: 100 users}
      - {1 Business: twenty-five users // ! Business: unlimited users}
      {+ - Solo: just you}

      {+ You can compare them on the pricing page. // !1 A team of forty fits within what Business includes.}
    - |
      {+ Solo is for one person.} {1 ! Scale comes with 25 seats and Business with 100.}
- question: How do the three hiking trails compare?
  golden: |
    - Lake Loop: {1 4 km}, {2 easy}
    - Pine Ridge: {3 9 km}, {4 moderate}
    - Eagle Peak: {5 15 km}, {6 hard}, {7 closed in winter}

    {8? All start at the visitor centre.}
  answers:
    - |
      {5,6 Eagle Peak is a tough 15 km} {7 that shuts for the winter // ! that opens only in winter}. {3,4 Pine Ridge is 9 km of medium difficulty // ~3 Pine Ridge is of medium difficulty}, and {1,2 Lake Loop is a gentle 4 km stroll // !2 Lake Loop is a gruelling 4 km scramble}. {+ Carry water. // !7 Each can be walked all year round.}
    - |
      | Trail | Grade | km | Note |
      |---|---|---|---|
      | Pine Ridge | {4 Intermediate} | {3 9 // ! 19} | {+ Forest views} |
      | Eagle Peak | {6 Difficult} | {5 15} | {7 No winter access // -} |
      | Lake Loop | {2 Easy} | {1 4} | |
    - |
      {1,2 Lake Loop is an easy 4 km.} {3 ! Pine Ridge covers 15 km} {4 at a moderate grade}, and {5 ! Eagle Peak 9 km} {6 of hard going}, {7 shut in winter}.
