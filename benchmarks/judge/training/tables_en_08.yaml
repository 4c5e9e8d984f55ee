- question: Which of your branches open late or on Sundays?
  golden: |
    {1 The Harbour branch stays open until 10 pm but is closed on Sundays.} {2 The Westgate branch closes at 6 pm but opens on Sundays.} {3? Both have customer parking}, {4? and Westgate is the larger shop}.
  answers:
    - |
      | Branch | Closes | Sunday |
      |---|---|---|
      | Westgate | {2 18:00 | Open // ! 20:00 | Open} |
      | Harbour | {1 22:00 | Shut // ! 22:00 | Open} |
    - |
      - For Sunday shopping: {2 Westgate, which shuts at six // ! Northgate, which shuts at six}
      - For late evenings: {1 Harbour, till ten at night, though never on Sunday // ~ Harbour}

      {3 You can park at either. // -} {+ Our website is always open. // !2 If it's 9 pm, just head to whichever is nearer.}
    - |
      {2 ! Westgate trades until 22:00 but takes Sundays off}, while {1 ! Harbour shuts at 18:00 and does open on Sundays}.
- question: What's deducted from my payslip this month?
  golden: |
    | Deduction | Amount |
    |---|---|
    | Income tax | {1 $612} |
    | Pension | {2 $200} |
    | Health plan | {3 $95} |

    {4? Your gross pay was $4,000}, {5? the same as last month}.
  answers:
    - |
      {2 $200 went into your pension // ! $200 went on union dues}, {3 $95 paid for health cover // ~ a little paid for health cover} and {1 the tax office took $612}. {+ That adds up to $907. // ! A $30 payroll fee was taken as well.}
    - |
      - Medical: {3 -$95.00}
      - Tax on income: {1 -$612.00 // ! -$162.00}
      - Retirement savings: {2 -$200.00}

      {4 These came out of $4K gross. // -}
    - |
      We withheld {1 $612 in tax}, {3 ! $200 for health insurance} and {2 ! $95 for your pension}.
- question: Who teaches chemistry?
  golden: |
    {1 Mr Castellanos teaches chemistry.}
  answers:
    - |
      | Subject | Teacher | Room |
      |---|---|---|
      {+ | Biology | Ms Frey | 12 |}
      | Chemistry | {1 Mr Castellanos // ! Mr Whitlock // ~ Science staff} | 14 |
      {+ | Physics | Dr Anand | 15 |}
    - |
      The science staff are {+ Dr Anand (physics), Ms Frey (biology) and} {1 Mr Castellanos (chemistry) // ! Mr Castellanos (geology)}. {+ You can reach them through the office. // !1 Your chemistry lessons will be with Ms Frey.}
    - |
      - {1 ! Mr Castellanos: physics}
      - Dr Anand: chemistry
      {+ - Ms Frey: biology}
- question: What are the pros and cons of the gas boiler and the heat pump?
  golden: |
    - Gas boiler: {1 cheap to install}, but {2 costly to run}.
    - Heat pump: {3 expensive to install}, but {4 cheap to run}; {5 it needs outdoor space}.

    {6? The heat pump tends to win over the long term.}
  answers:
    - |
      | | Heat pump | Boiler |
      |---|---|---|
      | Upfront | {3 High} | {1 Low // ! High} |
      | Bills | {4 Low // ! High} | {2 High} |
      | Room outside | {5 Required // ! Not required} | {+ Not required} |
    - |
      {3,4 A heat pump costs a lot on day one and little thereafter}, and {5 you must have somewhere outside to put it // ! it fits entirely in a kitchen cupboard // -}. {1,2 A boiler is the reverse: a small outlay, then big bills. // ~2 A boiler takes only a small outlay.} {+ An installer can survey your home. // ! The council will pay for whichever you choose.}
    - |
      {1 ! Fitting a boiler is pricey} {2 ! but the bills are small}. {3 ! A heat pump goes in cheaply} {4 ! but is dear to operate}, and {5 takes up room outdoors}.
- question: What are the weekly street-cleaning restrictions on Birch Avenue?
  golden: |
    | Side | No parking |
    |---|---|
    | North | {1 Tuesdays, 8-11 am} |
    | South | {2 Thursdays, 12-3 pm} |

    {3 Cars left there are towed.} {4? The signs are at each end of the block.}
  answers:
    - |
      {2 Keep off the south side from noon to three on Thursdays // ! Park only on the south side from noon to three on Thursdays}, and {1 off the north side from eight to eleven on Tuesday mornings // ~ off the north side at certain times}. {3 Otherwise your car gets hauled away. // ! Otherwise you just get a warning.}
    - |
      - {1 Tue 08:00-11:00: north kerb must be clear // ! Mon 08:00-11:00: north kerb must be clear}
      - {2 Thu 12:00-15:00: south kerb must be clear}
      - {3 Tow-away applies // -}

      {+ A phone reminder helps. // !1 At nine on a Tuesday, either side is fine.}
    - |
      Parking is banned {1 ! on the north side Thu 12:00-15:00} and {2 ! on the south side Tue 08:00-11:00}, {3 on pain of towing}.
- question: What did the survey say about price, quality and support?
  golden: |
    {1 Customers rated quality highest, at 4.6 out of 5.} {2 Price scored 3.9}, and {3 support came last with 2.8}. {4? About 900 people replied.} {5? Long waits were the main complaint.}
  answers:
    - |
      | Area | Score /5 |
      |---|---|
      | Support | {3 2.8 (lowest) // ! 3.8 (lowest)} |
      | Price | {2 3.9} |
      | Quality | {1 4.6 (top) // ~ Good} |
    - |
      1. {1 Quality, 4.6/5}
      2. {2 Price, 3.9/5 // ! Delivery, 3.9/5}
      3. {3 Support, 2.8/5}

      {5 People mostly grumbled about waiting. // -} {+ Support has the most room to improve. // !3 Support is clearly what people love most.}
    - |
      - {2 ! Price led on 4.6/5}
      - {1 ! Quality followed on 3.9}
      - {3 Support trailed on 2.8}
- question: What's the late fee for DVDs?
  golden: |
    {1 DVDs cost $1 a day when late.}
  answers:
    - |
      | Item | Loan | Overdue charge |
      |---|---|---|
      {+ | Books | 21 days | $0.25/day |}
      | DVDs | 7 days | {1 $1.00/day // ! $1.00/week} |
      {+ | Laptops | 1 day | $5/hour |}
    - |
      Overdue fines:
      {+ - Books, 25 cents daily}
      - {1 DVDs, a dollar for each day // ! DVDs, a flat dollar // ~ DVDs, a higher rate}
      {+ - Laptops, $5 hourly}
    - |
      {1 ! Late books run up $1 daily and late DVDs 25 cents.} {+ You can pay at the desk.}
- question: Which vaccines does my puppy need and when?
  golden: |
    - {1 8 weeks: distemper and parvovirus}
    - {2 12 weeks: leptospirosis}
    - {3 16 weeks: rabies}

    {4? Puppies may be sleepy afterwards}, {5? which usually passes in a day}.
  answers:
    - |
      | Shot | Age |
      |---|---|
      | Rabies | {3 16 wks // ! 16 months} |
      | Lepto | {2 12 wks} |
      | {1 Parvo + distemper | 8 wks // ~ Parvo | 8 wks} |
    - |
      {1 Start with parvo and distemper at eight weeks old. // ! Start with parvo or distemper at eight weeks old.} {2 Lepto follows four weeks later // ! Kennel cough follows four weeks later}, and {3 rabies is given at sixteen weeks}. {+ Bring the record card. // !3 After the twelve-week visit there are no more jabs to think about.}
    - |
      {3 ! Rabies comes first, at eight weeks}, {2 then lepto at twelve}, and {1 ! finally parvo and distemper at sixteen}.
- question: What were Finwick's sales by market, and how did they move?
  golden: |
    | Market | Sales | Change |
    |---|---|---|
    | Europe | {1 $120 million} | {2 Up 4%} |
    | Asia | {3 $75 million} | {4 Up 21%} |
    | Americas | {5 $60 million} | {6 Down 9%} |

    {7? Asia is the growth story.}
  answers:
    - |
      {3,4 Asia surged 21% to $75M. // !4 Asia surged 12% to $75M.} {1,2 Europe, the biggest at $120M, edged 4% higher}, and {5,6 the Americas contracted by 9% to $60M // !6 the Americas expanded by 9% to $60M // ~6 the Americas brought in $60M}. {+ Combined, that's $255M.}
    - |
      - Americas: {5 $60M} ({6 -9%})
      - Europe: {1 $120M // ! €120M} ({2 +4% // ! -4%})
      - Asia: {3 $75M} ({4 +21%})

      {+ Percentages are rounded. // !6 Growth was positive everywhere.}
    - |
      {1 Europe sold $120M}, {2 ! a 9% decline}. {5 The Americas sold $60M}, {6 ! a 4% gain}. {3,4 Asia grew 21% to $75M.}
- question: How do I reach sales, billing and technical support?
  golden: |
    {1 Sales takes phone calls on weekdays.} {2 Billing is by email only.} {3 Technical support is on live chat 24 hours a day.} {4? Chat is usually the quickest of the three.}
  answers:
    - |
      | Team | Channel |
      |---|---|
      | Tech support | {3 Chat, 24h // ! Chat, office hours // ~ Online} |
      | Billing | {2 Just email // ! Email or phone} |
      | Sales | {1 Phone, Mon-Fri} |
    - |
      - {2 Invoice questions: you'll have to email}
      - {3 Technical trouble: chat with us day or night}
      - {1 Buying: ring Monday to Friday // ! Buying: ring any day of the week}

      {+ Have your account number ready. // !2 Billing will be glad to take your call too.}
    - |
      - {1 Sales: call Mon-Fri}
      - {3 ! Tech support: email only}
      - {2 ! Billing: round-the-clock chat}
- question: Which supplier quoted the lowest price?
  golden: |
    {1 Dunmore Packaging.}
  answers:
    - |
      | Supplier | Quote |
      |---|---|
      {+ | Axel Box Co | $5.9K |}
      | Dunmore Packaging | {1 $4.7K (cheapest) // ! $7.4K (dearest)} |
      | Pacwell | $5.2K |
    - |
      {+ Pacwell asked $5,200 and Axel Box $5,900.} {1 Dunmore undercut everyone at $4,700. // ! Dunmore was undercut by both. // ~ Dunmore also sent a quote.} {+ Compare lead times too. // !1 On price alone, Pacwell wins.}
    - |
      Cheapest first: {1 ! Pacwell ($4.7K), Dunmore Packaging ($5.2K), Axel Box ($5.9K)}.
- question: Which pool sessions are for whom?
  golden: |
    - {1 6-8 am: lane swimming, adults only}
    - {2 10 am-noon: parents with toddlers}
    - {3 3-6 pm: open to everyone}

    {4? The afternoon session is the noisiest.}
  answers:
    - |
      {3 Anybody can swim between 15:00 and 18:00. // ! Members alone can swim between 15:00 and 18:00.} {1 The 06:00-08:00 slot is lanes for grown-ups, no children // ~ The early slot is for lanes}, and {2 toddlers come with a parent from ten to twelve}. {+ Bring a towel. // !1 The kids will love a splash at seven before school.}
    - |
      | Who | When |
      |---|---|
      | {2 Parent & toddler | 10:00-12:00 // ! Over-60s | 10:00-12:00} |
      | {3 All welcome | 15:00-18:00} |
      | {1 Adult lanes | 06:00-08:00 // ! Adult lanes | 18:00-20:00} |
    - |
      {1 Adults have the lanes from 6 to 8 am}, {3 ! the general public from 10 until noon}, and {2 ! parents and toddlers from 3 to 6 pm}.
