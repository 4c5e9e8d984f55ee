- question: Which bins are collected on which days?
  golden: |
    {1 General waste goes on Mondays}, {2 recycling on Wednesdays} and {3 garden waste every other Friday}. {4? The crews usually come early}, {5? so many residents put bins out the night before}.
  answers:
    - |
      | Day | Collection |
      |---|---|
      | {3 Fri (fortnightly) | Garden // ! Fri (weekly) | Garden} |
      | {1 Mon | General rubbish // ! Tue | General rubbish} |
      | {2 Wed | Recyclables} |

      {+ Keep lids closed. // !2 Your recycling can go out with Monday's pickup.}
    - |
      - {2 Recycling: each Wednesday // ~ Recycling: weekly}
      - {3 Green garden bin: alternate Fridays // ! Green garden bin: first Friday of the month}
      - {1 Ordinary rubbish: each Monday}
      {+ - Bulky items: by appointment}
    - |
      The week starts with {1 ! recycling on Monday}. {2 ! Wednesday is for ordinary rubbish}, and {3 garden clippings are taken one Friday in two}.
- question: Summarise the trend for each region in the sales chart.
  golden: |
    - {1 North grew steadily all year.}
    - {2 South peaked in June and then declined.}
    - {3 West stayed flat.}

    {4? The chart covers January to December} {5? and shows units, not revenue}.
  answers:
    - |
      {3 West barely moved. // ! West swung wildly.} {2 South hit its high in June before tailing off // ! South hit its low in June before picking up // ~ South had an eventful year}, whereas {1 North kept climbing month after month}. {+ North is the one to watch. // !1 Every region ended the year below where it began.}
    - |
      | Region | Pattern |
      |---|---|
      | South | {2 Up to a June top, then down // ! Up to a September top, then down} |
      | West | {3 No change // Level} |
      | North | {1 Consistent rise // ! Consistent fall} |

      {5 Figures are units sold. // -}
    - |
      {1 ! North held level throughout}, {3 ! West posted continuous gains}, and {2 South fell away after topping out in June}.
- question: How much is a child ticket for the aquarium?
  golden: |
    {1 $12}
  answers:
    - |
      | Ticket | Price |
      |---|---|
      {+ | Adult | $24 |}
      {+ | Senior | $18 |}
      | Child | {1 $12.00 // ! $21.00 // ~ See desk} |
    - |
      Admission is {+ $24 for adults, $18 for seniors and} {1 twelve dollars for kids // ! free for kids}. {+ You can buy at the door or online. // !1 Children pay the same as seniors.}
    - |
      - Seniors: $12
      - Children: {1 ! $18}
      {+ - Adults: $24}
- question: Who handles what in the school office?
  golden: |
    | Person | Responsibility |
    |---|---|
    | Ms Adeyemi | {1 Admissions} |
    | Mr Novak | {2 Fees and payments} |
    | Mrs Lindqvist | {3 Absences} |

    {4? All three sit on the ground floor}, {5? next to the main hall}.
  answers:
    - |
      {3 If your child will miss school, tell Mrs Lindqvist. // ! If your child needs a bus pass, tell Mrs Lindqvist.} {2 Money matters go to Mr Novak // ! Money matters go to Mr Brandt}, and {1 Ms Adeyemi enrols new pupils // ~ Ms Adeyemi works there too}.
    - |
      - {2 Billing: Mr Novak}
      - {1 Applying for a place: Ms Adeyemi // ! Applying for a job: Ms Adeyemi}
      {+ - Lost property: Mr Chu}
      - {3 Attendance and sick days: Mrs Lindqvist // -}

      {4 You'll find them at ground level. // -}
    - |
      See {1 ! Mr Novak about joining the school}, {3 Mrs Lindqvist about days off}, and {2 ! Ms Adeyemi about paying fees}.
- question: What baggage comes with each Aerolark fare?
  golden: |
    {1 Light includes only a small under-seat bag.} {2 Classic adds a cabin case.} {3 Flex includes a cabin case and one 23 kg checked bag.} {4? Classic suits most weekend trips.}
  answers:
    - |
      | Fare | Under-seat | Cabin case | Hold |
      |---|---|---|---|
      | Flex | {3 Yes | Yes | 1 x 23kg // ! Yes | Yes | 2 x 23kg} |
      | Classic | {2 Yes | Yes | No // ! Yes | No | No} |
      | Light | {1 Yes | No | No // ! Yes | Yes | No} |
    - |
      - **Flex**: {3 carry-on plus a hold bag up to 23 kg // ! either a carry-on or a hold bag up to 23 kg // ~ the biggest allowance}
      - **Light**: {1 a personal item beneath the seat, nothing more}
      - **Classic**: {2 personal item and carry-on}

      {+ Weigh your bags at home. // !1 Your wheeled cabin case flies free on every fare.}
    - |
      - {2 ! Classic: carry-on and a 23 kg suitcase in the hold}
      - {3 ! Flex: personal item and carry-on, no hold luggage}
      - {1 Light: just what fits under the seat}
- question: When do the morning trains to Eastwick leave, and from which platforms?
  golden: |
    - {1 07:12 from platform 2}
    - {2 08:05 from platform 4}
    - {3 09:40 from platform 1}

    {4? The 08:05 tends to be the busiest.} {5? All of them have a snack trolley.}
  answers:
    - |
      | Platform | Departs |
      |---|---|
      | {3 1 | 9:40 am // ! 1 | 9:40 pm} |
      | {1 2 | 7:12 am} |
      | {2 4 | 8:05 am // ! 3 | 8:05 am} |

      {+ Check the boards on the day.}
    - |
      There are three. {1 The earliest pulls out of platform two at 7.12. // ~ The earliest pulls out at 7.12.} {2 Next is the five past eight, on platform four // ! Next is the five to eight, on platform four}, and {3 platform one has the 9.40}. {4 Expect crowds on the middle one. // -}
    - |
      Head to {1 ! platform 4 for the 7:12 am}, {2 ! platform 2 for the 8:05 am} or {3 platform 1 for the 9:40 am}.
- question: Which of our branches had the highest profit last quarter?
  golden: |
    {1 Leeds had the highest profit.}
  answers:
    - |
      | Rank | Branch | Profit |
      |---|---|---|
      | {1 1 (highest) | Leeds // ! 1 (highest) | Cardiff} | £310K |
      {+ | 2 | Bristol | £270K |}
      {+ | 3 | York | £190K |}
    - |
      {+ York made £190K and Bristol £270K.} {1 Leeds beat every other branch with £310K. // ! Leeds trailed every other branch with £110K. // ~ Leeds also reported its results.} {+ These figures are before tax. // !1 That puts Bristol on top.}
    - |
      {1 ! Bristol came first at £310K, ahead of Leeds on £270K}{+ , with York at £190K}.
- question: Which dishes on the set menu contain allergens?
  golden: |
    | Dish | Allergens |
    |---|---|
    | Pumpkin soup | {1 Celery} |
    | Satay skewers | {2 Peanuts and soy} |
    | Lemon tart | {3 Egg and gluten} |

    {4? The menu changes each season.}
  answers:
    - |
      {2 The satay has both soy and peanut in it. // ~ The satay has soy in it. // ! The satay has soy but is peanut-free.} {3 The tart is made with gluten and eggs}, and {1 there's celery in the soup // ! there's mustard in the soup}. {+ Tell your server about any allergy. // !3 Coeliacs can happily finish with the tart.}
    - |
      - {3 Gluten, egg: lemon tart // ! Milk, almond: lemon tart}
      - {1 Celery: pumpkin soup // -}
      - {2 Soya, peanuts: skewers}

      {+ A full ingredient list is at the bar.}
    - |
      - Soup: {1 celery}
      - Tart: {3 ! soy, peanut}
      - Skewers: {2 ! gluten, egg}
- question: What are the rates and withdrawal rules on your savings accounts?
  golden: |
    {1 Easy Saver pays 2.1%} and {2 lets you withdraw at any time}. {3 Notice Saver pays 3.4%} but {4 needs 60 days' notice}. {5 The Fixed Bond pays 4.5%} with {6 no access for two years}. {7? The longer you wait, the more you earn.}
  answers:
    - |
      | | Fixed Bond | Notice Saver | Easy Saver |
      |---|---|---|---|
      | Access | {6 Locked 24 months // ! Locked 12 months} | {4 Tell us 60 days ahead // ~ Conditions apply} | {2 Instant} |
      | Interest | {5 4.5%} | {3 3.4%} | {1 2.10% // ! 1.20%} |
    - |
      - {3,4 Notice Saver: 3.4%, money out 60 days after you ask // !4 Notice Saver: 3.4%, money out the day you ask}
      - {5,6 Fixed Bond: 4.5%, untouchable for 2 yrs}
      - {1,2 Easy Saver: 2.1%, dip in whenever you like // !2 Easy Saver: 2.1%, dip in once a year}

      {+ You can apply online. // ! New savers get a £100 bonus.}
    - |
      | Account | Rate | Getting your cash |
      |---|---|---|
      | Notice Saver | {3 3.4%} | {4 ! Not for 2 years} |
      | Fixed Bond | {5 4.5%} | {6 ! With 60 days' warning} |
      | Easy Saver | {1 2.1%} | {2 Whenever} |
- question: Who is on call this weekend?
  golden: |
    - Friday night: {1 Marta}
    - Saturday: {2 Devon}
    - Sunday: {3 Kenji}

    {4? The rota was last updated on Tuesday}, {5? and it is pinned in the team channel}.
  answers:
    - |
      {3 Kenji has the pager on Sunday // ! Kenji is off on Sunday}, {2 after Devon's Saturday shift // ! after Oscar's Saturday shift}. {1 Marta covers Friday night. // -} {+ Ana picks it up on Monday. // !2 For anything on Saturday, Marta is the one on duty.}
    - |
      | Fri night | Sat | Sun |
      |---|---|---|
      | {1 Marta // ~ TBC} | {2 Devon} | {3 Kenji // ! Marta} |
    - |
      {1 Marta starts things off on Friday night}, {2 ! hands over to Kenji for Saturday}, and {3 ! Devon finishes on Sunday}.
- question: What time does the pharmacy close on Saturday?
  golden: |
    {1 It closes at 5 pm on Saturday.}
  answers:
    - |
      | Day | Opens | Closes |
      |---|---|---|
      {+ | Mon-Fri | 08:00 | 20:00 |}
      | Sat | 09:00 | {1 17:00 // ! 15:00} |
      {+ | Sun | 11:00 | 16:00 |}
    - |
      Pharmacy hours:
      {+ - Sunday 11am-4pm}
      - {1 Saturday 9am-5pm // ! Saturday 5pm-9pm // ~ Saturday from 9am}
      {+ - Weekdays 8am-8pm}

      {+ Holidays can differ. // !1 Pop in at six on Saturday evening and we'll serve you.}
    - |
      We're open {+ 8 to 8 on weekdays,} {1 ! 11 to 4 on Saturdays and 9 to 5 on Sundays}.
- question: What shipping options are there?
  golden: |
    | Option | Time | Cost |
    |---|---|---|
    | Standard | {1 5-7 working days} | {2 Free} |
    | Express | {3 2 working days} | {4 €8} |
    | Courier | {5 Same day} | {6 €19} |

    {7? Most customers choose Standard.}
  answers:
    - |
      {5,6 For €19 a courier brings it the day you order. // !5 For €19 a courier brings it the day after you order.} {3,4 Express is eight euros and takes a couple of business days. // ~4 Express takes a couple of business days.} {1,2 If you can wait five to seven business days, Standard costs nothing.} {+ We email you on dispatch. // ! Late parcels are refunded in full.}
    - |
      - Express, {4 EUR 8 // ! EUR 8 per item}: {3 two business days}
      - Standard, {2 €0 // ! €3}: {1 5 to 7 business days // ! 5 to 7 weeks}
      - Courier, {6 EUR 19}: {5 arrives the same day}
    - |
      {1,2 Free Standard needs 5-7 business days.} {4 Express is €8} and {3 ! gets there on the day}; {6 the €19 Courier} {5 ! takes two business days}.
