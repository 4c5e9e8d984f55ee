- question: What are the response times for each ticket priority?
  golden: |
    {1 Critical tickets get a reply within 30 minutes, around the clock.} {2 High-priority tickets get one within 4 business hours}, and {3 low-priority tickets within 2 business days}. {4? In practice we are often quicker.}
  answers:
    - |
      | Priority | First reply |
      |---|---|
      | Low | {3 ≤ 2 working days // ! ≥ 2 working days} |
      | High | {2 ≤ 4 working hrs} |
      | Critical | {1 ≤ 30 min, 24/7 // ! ≤ 30 min, office hours} |
    - |
      - {2 High: you'll hear back inside four office hours // ! High: it will be fixed inside four office hours}
      - {1 Critical: half an hour at most, day or night // ~ Critical: very fast}
      - {3 Low: two working days at most}

      {+ Set the priority when you open the ticket. // ! If we miss a target, that month is free.}
    - |
      - {3 Low: 2 working days}
      - {2 ! High: half an hour, 24/7}
      - {1 ! Critical: 4 working hours}
- question: Where does the household budget go, according to the pie chart?
  golden: |
    - Housing: {1 40%}
    - Food: {2 25%}
    - Transport: {3 20%}
    - Savings: {4 15%}

    {5? Housing is by far the largest slice.} {6? The chart is based on last year's spending.}
  answers:
    - |
      {2 A quarter is spent on food // ! A third is spent on food} and {3 a fifth on getting around}. {4 15% is put aside // ! 15% goes on debt}, while {1,5 the home takes the biggest share, 40% // ~1 the home takes the biggest share}.
    - |
      | Savings | Transport | Food | Housing |
      |---|---|---|---|
      | {4 15%} | {3 20% // ! 30%} | {2 25%} | {1 40%} |

      {+ Housing and food together make up 65%. // !2 Food is the smallest of the four.}
    - |
      {1 Two fifths goes on housing}, followed by {3 ! transport at a quarter}, {2 ! food at a fifth} and {4 savings at 15%}.
- question: What is Dr Okonkwo's extension?
  golden: |
    {1 Dr Okonkwo is on extension 214.}
  answers:
    - |
      | Name | Ext. |
      |---|---|
      {+ | Dr Bell | 209 |}
      {+ | Nurse Ito | 230 |}
      | Dr Okonkwo | {1 214 // ! 241} |
    - |
      Here's the clinic directory:
      {+ - Reception: x200}
      - {1 Dr Okonkwo: x214 // ! Dr Olsen: x214 // ~ Dr Okonkwo: second floor}
      {+ - Dr Bell: x209}
    - |
      {1 ! Dial 214 for Dr Bell and 209 for Dr Okonkwo.} {+ Reception is 200.}
- question: What are the speed, price and contract length of your broadband packages?
  golden: |
    | Package | Speed | Monthly | Contract |
    |---|---|---|---|
    | Basic | {1 50 Mbps} | {2 £22} | {3 None} |
    | Ultra | {4 1 Gbps} | {5 £45} | {6 18 months} |

    {7? Ultra suits large households.}
  answers:
    - |
      {4,5 Ultra gives you gigabit for £45/mo} {6 on a year-and-a-half term // ! on a two-year term // ~ on a fixed term}. {1,2 Basic is £22/mo for 50 Mb/s} and {3 doesn't tie you in // ! ties you in for just as long}. {+ Speeds over Wi-Fi can be lower. // ! Router rental adds £6 a month.}
    - |
      | | Ultra | Basic |
      |---|---|---|
      | Minimum term | {6 18 mo} | {3 Cancel anytime} |
      | Cost | {5 £45 pcm // ! £45 per quarter} | {2 £22 pcm} |
      | Download | {4 1,000 Mbps // ! 100 Mbps} | {1 50 Mbps} |
    - |
      - Ultra: {4 gigabit}, {5 £45 a month}, {6 ! leave whenever you want}
      - Basic: {1 50 Mbps}, {2 £22 a month}, {3 ! 18-month commitment}
- question: When is each assignment due and how much does it count?
  golden: |
    {1 The essay is due on 14 February} and {2 counts for 20%}. {3 The group project is due on 28 March} and {4 counts for 30%}. {5 The portfolio, due 9 May}, {6 makes up the other 50%}. {7? Start the portfolio early.}
  answers:
    - |
      | Work | Weight | Deadline |
      |---|---|---|
      | Portfolio | {6 50%} | {5 May 9 // ! May 19} |
      | Group project | {4 30%} | {3 Mar 28 // ~ Spring} |
      | Essay | {2 20% // ! Ungraded} | {1 Feb 14} |
    - |
      - {5,6 Portfolio: half your grade, hand in by May 9th // !6 Portfolio: a third of your grade, hand in by May 9th}
      - {1,2 Essay: a fifth, by Feb 14th}
      - {3,4 Team project: 30%, by March 28th // !3 Team project: 30%, starts March 28th}

      {+ The essay comes first. // ! Everyone gets an automatic one-week extension.}
    - |
      - {1 Feb 14: essay}, {2 ! worth half the mark}
      - {3 Mar 28: group project}, {4 worth 30%}
      - {5 May 9: portfolio}, {6 ! worth a fifth}
- question: How do I care for the fern, the cactus and the orchid?
  golden: |
    - Fern: {1 keep in shade} and {2 water twice a week}.
    - Cactus: {3 full sun}, {4 water once a month}.
    - Orchid: {5 bright indirect light}, {6 water weekly}.

    {7? Overwatering is the usual mistake.}
  answers:
    - |
      | Plant | Water | Light |
      |---|---|---|
      | Orchid | {6 Every 7 days // ! Every day} | {5 Bright, out of direct rays // ! Bright, in direct rays} |
      | Cactus | {4 Monthly} | {3 Direct sun} |
      | Fern | {2 2x/week // ! Every 2 weeks} | {1 Shady} |
    - |
      {3,4 The cactus wants all the sun it can get and a monthly drink. // ~4 The cactus wants all the sun it can get.} {5,6 Give the orchid strong filtered light and water once a week.} {1,2 The fern likes a shady corner and two waterings weekly.} {+ Use pots that drain. // !1 All three will love baking on a sunny sill.}
    - |
      {1 ! Put the fern in blazing sun} and {3 ! the cactus somewhere shady}; {2 water the fern twice weekly} and {4 the cactus monthly}. {5,6 The orchid gets bright, filtered light and a weekly drink.}
- question: What was Tessaro's net income in Q3?
  golden: |
    {1 $1.8 million}
  answers:
    - |
      | Quarter | Net income |
      |---|---|
      {+ | Q1 | $0.9M |}
      {+ | Q2 | $1.3M |}
      | Q3 | {1 $1.8M // $1,800K // ! -$1.8M // ! $1.8B} |
      {+ | Q4 | $2.4M |}
    - |
      Tessaro, third quarter:
      {+ - Revenue: $14.6M}
      {+ - Operating income: $2.5M}
      - {1 Net profit: $1.8M // ! Net loss: $1.8M // ~ Net profit: up on Q2}
    - |
      Tessaro's bottom line was {1 ! $1.8M in the second quarter and $1.3M in the third}{+ , then $2.4M in the fourth}.
- question: What were the scores in Saturday's matches?
  golden: |
    | Match | Result |
    |---|---|
    | Falcons v Otters | {1 Falcons won 3-1} |
    | Badgers v Herons | {2 Drew 2-2} |
    | Wolves v Stags | {3 Stags won 1-0} |

    {4? It was a wet afternoon at all three grounds.}
  answers:
    - |
      {3 The Wolves went down 1-0 to the Stags // ! The Wolves edged past the Stags 1-0}, {2 Herons and Badgers shared four goals evenly // ~ Herons met Badgers}, and {1 the Otters were beaten 3-1 by the Falcons}. {+ That's nine goals in all. // !2 Every match produced a winner.}
    - |
      - {2 Badgers 2, Herons 2 // ! Badgers 2, Herons 0}
      - {3 Wolves 0, Stags 1}
      - {1 Falcons 3, Otters 1 // ! Falcons 1, Otters 3}
    - |
      {1 ! The Otters saw off the Falcons 3-1.} {3 The Stags beat the Wolves by the only goal}, and {2 it finished two apiece between Badgers and Herons}.
- question: Who may use each level of the car park?
  golden: |
    {1 Level 1 is for visitors, for up to three hours.} {2 Level 2 is reserved for staff with a badge.} {3 The basement is for electric cars while they are charging.} {4? Signs at the ramp repeat these rules.}
  answers:
    - |
      | Area | Who |
      |---|---|
      | Basement | {3 EVs, only during charging // ! EVs, charging or not // ~ EVs} |
      | L1 | {1 Guests (3h limit) // ! Guests (no limit)} |
      | L2 | {2 Badge-holding employees} |
    - |
      - {2 Employees showing a badge: level two // ! Residents showing a badge: level two}
      - {3 Electric vehicles on charge: basement}
      - {1 Visitors: level one, three hours tops // ~ Visitors: level one}

      {+ Drive slowly on the ramps. // !2 Visitors can spill over onto level two when it's busy.}
    - |
      - {1 ! Level 1: employees with badges}
      - {2 ! Level 2: guests, 3 hours max}
      - {3 Basement: EVs that are charging}
- question: How much annual leave do the different kinds of staff get?
  golden: |
    - {1 Full-time staff: 25 days.}
    - {2 Part-time staff: pro rata to their hours.}
    - {3 Contractors: no paid leave.}

    {4? You can see your balance in the HR portal}, {5? which updates every night}.
  answers:
    - |
      {3 Contractors aren't paid for time off. // ! Contractors are paid for time off as well.} {1 Full-timers have 25 days a year}, and {2 part-timers get a share in proportion to what they work // ! part-timers get the same amount whatever they work // ~ part-timers have their own allowance}.
    - |
      | Status | Paid holiday |
      |---|---|
      | Part-time | {2 Scaled by hours} |
      | Contractor | {3 0 days // ! 10 days} |
      | Full-time | {1 25 days} |

      {4 The HR portal shows what you have left. // -} {+ Ask HR if you're unsure of your status. // ! Unused days are paid out at double rate.}
    - |
      {1 It's 25 days if you're full-time.} {3 ! Contractors accrue it in line with their hours}, while {2 ! part-timers receive none}.
- question: Which line goes to the airport?
  golden: |
    {1 The Green line goes to the airport.}
  answers:
    - |
      | Line | Serves |
      |---|---|
      {+ | Red | Stadium, Old Town |}
      | Green | {1 University, Airport // ! University, Zoo (no airport service)} |
      {+ | Blue | Harbour, Hospital |}
    - |
      {+ Red runs out to the stadium and Blue to the harbour.} {1 If you have a plane to catch, take Green. // ! If you have a plane to catch, take Yellow. // ~ Green is the newest.} {+ Maps are at every stop.}
    - |
      - {1 ! Airport: Blue}
      - Harbour: Green
      {+ - Stadium: Red}
- question: Which of my blood results are out of range?
  golden: |
    | Test | Result |
    |---|---|
    | Iron | {1 Low} |
    | LDL cholesterol | {2 High} |
    | Glucose | {3? Normal} |

    {4? Both findings are common} {5? and usually easy to treat}.
  answers:
    - |
      Two stand out: {2 your LDL is above the range // ! your HDL is above the range} and {1 your iron is below it // ~ your iron was measured too}. {3 Blood sugar is fine. // -} {+ Your doctor can talk you through them. // !1 Your iron is just where it should be.}
    - |
      - {3 Glucose: within limits // Glucose: OK}
      - {2 LDL: elevated // ! LDL: in range}
      - {1 Iron: under the normal level // ! Iron: over the normal level}
    - |
      {1 ! You have too much iron} and {2 ! too little LDL cholesterol}; {3 glucose is normal}.
