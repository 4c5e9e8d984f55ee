- question: What are my copays under the health plan?
  golden: |
    {1 A GP visit costs $20}, {2 a specialist $50 with a referral}, and {3 the emergency room $250, waived if you are admitted}. {4? Your member card lists these amounts too.}
  answers:
    - |
      | Visit | You pay |
      |---|---|
      | ER | {3 $250 ($0 if admitted) // ! $250 (only if admitted) // ~ $250} |
      | Specialist | {2 $50, referral needed // ! $50, no referral needed} |
      | Primary care | {1 $20} |
    - |
      - {2 Specialist, once referred: fifty dollars}
      - {1 Family doctor: twenty dollars // ! Family doctor: no charge}
      - {3 Emergency: $250, unless they keep you in}

      {+ Bring your card. // ! Prescriptions are always free.}
    - |
      - {1 GP: $20}
      - {2 ! Specialist: $250, dropped on admission}
      - {3 ! ER: $50 with a referral}
- question: How should I wash wool, cotton and silk?
  golden: |
    | Fabric | Wash | Dry |
    |---|---|---|
    | Wool | {1 30°C} | {2 Flat} |
    | Cotton | {3 60°C} | {4 Tumble dry} |
    | Silk | {5 By hand, cold} | {6 Hang in the shade} |

    {7? Silk is the most delicate.}
  answers:
    - |
      {3,4 Cotton takes a 60-degree wash and can go in the dryer. // !4 Cotton takes a 60-degree wash and must stay out of the dryer.} {5,6 Hand-wash silk in cold water, then hang it away from the sun. // !5 Hand-wash silk in hot water, then hang it away from the sun.} {1,2 Wool goes in at 30 and is laid out flat afterwards.} {+ Check the label too. // !2 Then toss the lot in the dryer together.}
    - |
      - Silk: {5 cold hand wash}; {6 hang out of sunlight // ! hang in full sunlight}
      - Wool: {1 30° // ~ a suitable cycle}; {2 lay flat}
      - Cotton: {3 60°}; {4 machine dry}
    - |
      {1 ! Wash wool at 60°C} and {2 dry it flat}; {3 ! wash cotton at 30°C} and {4 tumble it}. {5,6 Silk gets a cold hand wash and a shady line.}
- question: Who owns the largest stake in Merrow Ltd?
  golden: |
    {1 Halcyon Capital holds the largest stake.}
  answers:
    - |
      | Shareholder | Stake |
      |---|---|
      | {1 Halcyon Capital (largest) // ! Orchard Partners (largest)} | 44% |
      {+ | Founders | 31% |}
      {+ | Staff trust | 25% |}
    - |
      {+ - Staff trust: 25%}
      {+ - Founders: 31%}
      - {1 Halcyon Capital: 44%, more than anyone else // ~ Halcyon Capital: an investor // ! Halcyon Capital: 4%, less than anyone else}
    - |
      {1 ! The founders lead with 44%, followed by Halcyon Capital on 31%}{+  and the staff trust on 25%}.
- question: What shifts are Ola, Ben and Sunita working next week?
  golden: |
    - Ola: {1 early shift, Monday to Thursday}
    - Ben: {2 night shift, Wednesday to Saturday}
    - Sunita: {3 on leave all week}

    {4? The rota was approved yesterday.}
  answers:
    - |
      | Name | Shift | Days |
      |---|---|---|
      | Sunita | {3 Off | Whole week // ! Off | Mon only} |
      | Ben | {2 Nights | Wed-Sat // ! Nights | Wed & Sat only} |
      | Ola | {1 Earlies | Mon-Thu} |
    - |
      {3 Sunita is away for the entire week.} {2 Ben does four nights starting Wednesday // ~ Ben does some nights}, and {1 Ola has earlies from Monday through Thursday // ! Ola has lates from Monday through Thursday}. {+ Tell me if you spot a clash. // !3 You'll see Sunita at the desk on Friday.}
    - |
      {2 ! Ben is on earlies Mon-Thu}, {1 ! Ola on nights Wed-Sat}, and {3 Sunita has the week off}.
- question: How long do transfers take and what are the limits?
  golden: |
    {1 Instant transfers arrive in seconds} and {2 are limited to $1,000}. {3 Standard transfers take two business days}, {4 up to $25,000}. {5 Wires arrive the same day} and {6 have no limit}. {7? Most people only need Instant.}
  answers:
    - |
      | | Wire | Standard | Instant |
      |---|---|---|---|
      | Max | {6 Uncapped // ! $100K} | {4 $25K} | {2 $1K // ! $10K} |
      | Speed | {5 Same day} | {3 2 working days // ~ Slower} | {1 Seconds} |
    - |
      - {5,6 Wire: any amount, there that day}
      - {1,2 Instant: $1k or less, almost immediate // !2 Instant: $1k or more, almost immediate}
      - {3,4 Standard: $25k at most, two working days}

      {+ Double-check the recipient. // !2 Sending $5k? Instant will have it there right away.}
    - |
      - Instant: {1 seconds}, {2 $1K cap}
      - Standard: {3 two working days}, {4 ! uncapped}
      - Wire: {5 same day}, {6 ! $25K cap}
- question: Which restaurants passed the hygiene inspection?
  golden: |
    | Restaurant | Outcome |
    |---|---|
    | Casa Verde | {1 Passed} |
    | The Copper Pot | {2 Passed, on condition that the fridge is replaced} |
    | Wok Lane | {3 Failed} |

    {4? The inspections took place in May.}
  answers:
    - |
      {1 Casa Verde got through. // ! Casa Verde is awaiting its result.} {2 So did The Copper Pot, provided it gets a new fridge. // ~ So did The Copper Pot. // ! So did The Copper Pot, provided it gets a new oven.} {3 Wok Lane didn't make the grade.} {+ Full reports are public. // !3 It's a clean sweep of passes.}
    - |
      - {3 Fail: Wok Lane // ! Exempt: Wok Lane}
      - {2 Conditional pass (must swap its fridge): The Copper Pot}
      - {1 Pass: Casa Verde}
    - |
      {3 ! Wok Lane was cleared as long as it replaces its fridge}, {2 ! The Copper Pot fell short}, and {1 Casa Verde passed}.
- question: What tyre pressure do the rear tyres need?
  golden: |
    {1 36 psi}
  answers:
    - |
      | Tyre | psi |
      |---|---|
      {+ | Front | 33 |}
      | Rear | {1 36 // ! 26} |
      {+ | Spare | 60 |}
    - |
      Inflate {+ the spare to 60 psi, the fronts to 33 psi and} {1 the back pair to 36 psi // ! the back pair to 36 bar // ~ the back pair as the sticker says}. {+ Check them when cold. // !1 In short, 33 all round.}
    - |
      - Front: 36 psi
      - {1 ! Rear: 33 psi}
      {+ - Spare: 60 psi}
- question: How did actual spending compare with budget in each department?
  golden: |
    - {1 Marketing was $40,000 over budget.}
    - {2 IT was $15,000 under budget.}
    - {3 HR was exactly on budget.}

    {4? Marketing's overrun came from the spring trade fair.}
  answers:
    - |
      | Dept | Against plan |
      |---|---|
      | HR | {3 No variance} |
      | IT | {2 $15K underspent // ! $15K overspent} |
      | Marketing | {1 $40K overspent // ! $4K overspent // ~ Off plan} |
    - |
      {2 IT had $15k left over}, {3 HR spent precisely what it was given // ! HR spent half what it was given}, and {1 Marketing exceeded its allowance by $40k}. {+ Net, that's $25k over. // !1 Everyone stayed within their means.}
    - |
      {2 ! IT overshot by $40K}, while {1 ! Marketing saved $15K}. {3 HR hit its number.}
