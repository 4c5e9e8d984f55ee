- question: I misspelled my name on my ticket. Can you fix it?
  golden: |
    {1 Corrections of up to three letters are free.} {2 Bigger changes cost £55.} {3 Make the change before you check in.} {4 A ticket can't be transferred to another person.}
  answers:
    - |
      Easily done! {1 If no more than three characters are wrong, there's nothing to pay // ! If more than three characters are wrong, there's nothing to pay // ~ If it's a tiny slip, it may be simple}; {2 otherwise it's £55 // ! otherwise you need a new ticket}. {3 Sort it out first and check in afterwards. // ! Check in first and sort it out afterwards. // -} {4 The traveller has to stay the same. // ! You can swap the traveller for someone else this way too.} {+ Copy the spelling from your passport. // ! You'll also pay any rise in the fare.}
    - |
      | Change | Fee |
      |---|---|
      | 1–3 letters | {1 £0 // ! £15} |
      | 4 or more letters | {2 £55 // ! £55 per letter} |
      | Different passenger | {4 Not permitted // ! £110} |

      {3 Corrections have to be made ahead of check-in. // ! Corrections can be made right up to boarding. // ~ Don't leave it too late.} {+ Tell me the right spelling and I'll take a look. // !1 Note that every correction, however small, is charged.}
- question: How does your loyalty scheme work?
  golden: |
    Thanks for asking about **Bloom Rewards**! {1 It's free to join}, and it works like this:

    - {2 You earn 2 points for every £1 you spend.}
    - {3 500 points become a £5 voucher.}
    - {4 Gift cards and delivery charges don't earn points.}
    - {5 Points lapse after a year without a purchase.}

    {6? More than a million gardeners have signed up} since {7? we launched in 2016}. {8? The easiest way to collect is to scan the app at the till.} Happy planting, and give me a shout if you'd like help signing up!
  answers:
    - |
      {1 Membership won't cost you a penny. // ! Membership is £10 a year. // -} {2,3 Every pound brings two points, and on reaching 500 you get a fiver to spend. // !2 Every two pounds brings one point, and on reaching 500 you get a fiver to spend. // !3 Every pound brings two points, and on reaching 500 you get a fiver paid into your bank.} {4 Nothing is earned on postage or gift cards. // ! You earn on postage and gift cards as well. // ~ A few things are excluded.} {5 Shop at least once a year or your balance disappears. // ! Your balance never disappears, however rarely you shop.} {+ I can check your balance whenever you like. // ! You also get double points on your birthday.}
    - |
      1. **Join**: {1 free // ! by invitation, for a fee}
      2. **Earn**: {2 2 points per £1 // ! 5 points per £1}, {4 except on gift cards and delivery // ! except on plants and tools // ~ except on gift cards}
      3. **Spend**: {3 a £5 voucher per 500 points // ! a £50 voucher per 500 points // ~ vouchers once you have enough}
      4. **Keep**: {5 points expire after 12 months with no purchase // ! points expire 12 months after you earn them, even if you keep buying}

      {8 Just scan the app when you pay. // -} {+ No plastic card is needed. // ! Vouchers need a £40 minimum spend.}
    - |
      {6,7 Bloom Rewards began in 2016 and now has over a million members.} {2 ~ The more you shop, the more you collect}, and {3 ~ there are lovely treats along the way}. {1 Joining is free.}
- question: Do you have parking at the hotel?
  golden: |
    {1 We have an underground garage for $28 a night.} {2 Spaces can't be reserved.} {3 The height limit is 6 feet 6 inches.} {4? The entrance is on Pearl Street.}
  answers:
    - |
      {1 Yes, beneath the building, at $28 nightly. // ! Yes, beneath the building, complimentary for guests. // ~ Yes, beneath the building.} {2 It's first come, first served. // ! Booking a space ahead is required. // -} {3 Anything taller than six and a half feet won't fit. // ! Anything longer than sixteen feet won't fit, but height is no issue.} {4 Drive in from Pearl Street. // -} {+ The public lot two blocks away is another option. // ! Valet service is included in the price.}
    - |
      **Garage (underground)**
      - Rate: {1 $28 per night // ! $28 per hour}
      - Reservations: {2 not taken // ! taken online}
      - Clearance: {3 6'6" // ! 8'6" // ~ limited}

      {+ Don't forget to count a roof box in your height. // !2 I've reserved a space for you anyway.}
- question: I can't afford my energy bill this month. Can you help?
  golden: |
    I'm glad you told us, and you're not alone. {1 We won't disconnect you while we're working out a plan.}

    **Ways we can help**
    - {2 Spread what you owe over up to 12 months}, {3 interest-free}
    - {4 Pause payments for one month}
    - {5 A hardship grant of up to £300} {6 if your household income is under £19,000}

    {7 Call our support team on 0808 200 7711 to set any of these up.} {8? They're a friendly bunch} and {9? talk to people in the same position every day}. Take care of yourself.
  answers:
    - |
      Yes, we can. {2,3 The debt can be split across as long as a year with nothing added on top // !3 The debt can be split across as long as a year at a low rate of interest // ~2 The debt can be split up with nothing added on top}, or {4 you can skip a month's payment for now // ! you can have a month's payment written off}. {5,6 Homes earning below £19,000 can get as much as £300 from our hardship fund. // !6 Homes earning above £19,000 can get as much as £300 from our hardship fund. // !5 Homes earning below £19,000 can borrow as much as £300 from us, to be repaid.} {1 Your supply stays on while we agree something. // ! Your supply may be cut while we agree something. // -} {7 The number to ring is 0808 200 7711. // ~ Do give us a ring.} {+ Free, independent debt advice is available from charities too. // ! We'll also freeze your prices for two years.}
    - |
      {7 Phone the support team (0808 200 7711) // ! Phone the sales team (0808 200 1177)} and ask about:

      1. {2 a repayment plan of up to 12 months // ! a repayment plan of up to 36 months}, {3 at 0% interest // ! at 9% interest}
      2. {4 a one-month payment break // ! a six-month payment break}
      3. {5 a grant worth up to £300 // ! a grant worth at least £300}, {6 for household incomes under £19,000 // ~ for those who qualify}

      {1 There's no disconnection while a plan is being arranged. // -} {+ A recent meter reading will help. // ! You must pay half the balance up front first.}
- question: Can I collect my online order from a shop?
  golden: |
    {1 Click and collect is free.} {2 Wait for the "ready" text before coming in.} {3 Bring photo ID and your order number.} {4 We hold orders for seven days, then refund them.}
  answers:
    - |
      {1 You can, and it adds nothing to the price. // ! You can, and it adds £2 to the price.} {2 Don't set off until we've texted that it's ready. // ! Set off whenever you like, as there's no text to wait for. // -} {3 At the counter, show the order number along with an ID that has your picture on it. // ! At the counter, show either the order number or an ID that has your picture on it. // ~ At the counter, show the order number.} {4 After a week uncollected, you get your money back instead. // ! After a week uncollected, it's posted to your home instead.} {+ Opening hours vary, so check your branch. // ! You'll get a free coffee when you pick up.}
    - |
      Yes! {1 No charge. // -}

      1. Pick a shop at checkout.
      2. {2 Wait for our text saying it's ready. // ! Wait for our phone call, as we don't send texts.}
      3. {3 Take your photo ID and order number. // ! Take your payment card and a utility bill.}
      4. {4 Collect within 7 days, or it's refunded. // ! Collect within 7 days, or you forfeit the money. // ~ Collect it reasonably soon.}

      {+ Bring a bag if it's a bulky order. // ! Only orders over £30 qualify.}
    - |
      {1 ~ Home delivery takes three to five days and is free over £50.} {2 ~ The courier will text you a time slot.} Is there anything else I can help with?
- question: Does my travel policy cover skiing?
  golden: |
    Hi Noor, exciting plans! {1 Your Standard policy doesn't cover skiing}, but {2 you can add Winter Sports for £34}. {3 It must be added before you leave home.}

    The add-on includes:
    - {4 Mountain rescue and medical costs}
    - {5 Your own equipment, up to £750}

    {6 **Off-piste skiing is only covered with a qualified guide.**} {7? Helicopter rescues can run to thousands of pounds}, so {8? most of our skiers think it's money well spent}. Would you like me to add it now? Have a brilliant time on the slopes!
  answers:
    - |
      {1 Not as it stands. // ! Yes, as it stands.} {2,3 You'd need the £34 Winter Sports extra, bought before you set off. // !3 There's the £34 Winter Sports extra, which you can buy after you reach the resort. // ~2 You'd need an extra, bought before you set off.} {4,5 That pays for getting you off the mountain, for treatment, and for as much as £750 of your own kit. // !5 That pays for getting you off the mountain, for treatment, and for as much as £750 of hired kit, but not your own. // ~4 That pays for as much as £750 of your own kit.} {6 Leave the marked runs without a qualified guide and you're uninsured. // ! Leave the marked runs, with or without a qualified guide, and you're still insured. // -} {+ Save our emergency number in your phone. // ! Lift passes are refunded if there's no snow.}
    - |
      **Standard policy:** {1 skiing excluded // ~ covers many activities}

      **Winter Sports add-on**
      | | |
      |---|---|
      | Price | {2 £34 // ! £34 a day} |
      | Buy | {3 Before leaving home // ! Within 48 hours of an accident} |
      | Rescue and medical | {4 Covered // ! Medical only} |
      | Own equipment | {5 Up to £750 // ! Up to £7,500} |
      | Off-piste | {6 With a qualified guide only // ! Never covered} |

      {+ The policy booklet has the full terms. // !1 For a short ski trip, Standard on its own will cover you.}
- question: When will I get my test results?
  golden: |
    {1 Routine results take about five working days.} {2 They appear in the patient portal.} {3 We phone you only if something needs follow-up.} {4 Reception staff can't interpret results.}
  answers:
    - |
      {1,2 Check the portal after roughly five business days. // !2 Check your post after roughly five business days, as nothing goes online. // !1 Check the portal after roughly five weeks.} {3 You won't get a call from us unless further action is needed. // ! You'll get a call from us whether or not further action is needed. // -} {4 The front desk isn't able to tell you what the numbers mean. // ! The front desk will gladly tell you what the numbers mean.} {+ If you feel worse in the meantime, don't wait to seek help. // ! For $20 we can rush them through overnight.}
    - |
      - **When:** {1 around 5 working days for routine tests // ! next day for routine tests // ~ once the lab is done}
      - **Where:** {2 patient portal // ! by text message}
      - **Phone call:** {3 only when follow-up is needed // ! only when everything is normal}
      - **Note:** {4 receptionists can't explain results // ! doctors can't explain results, so ask a receptionist}

      {+ Specialist tests can take longer. // !3 We ring every patient either way.}
- question: How do I unlock my phone to use on another network?
  golden: |
    No problem, I can explain! {1 Unlocking is free} once {2 the handset is fully paid off}.

    1. {3 Dial *#06# to get your IMEI.} {4? That's the phone's 15-digit serial number.}
    2. {5 Enter it on the Unlock page of your account.}
    3. {6 We'll email a code within 72 hours.}

    {7 Be careful: five wrong code attempts lock the phone permanently.} {8? The prompt appears when you insert another network's SIM.} {9? Unlocked phones also tend to fetch more second-hand.} Thanks for being with Corvo, and I hope that helps!
  answers:
    - |
      {1,2 As long as you owe nothing on the device, we do it at no cost. // !2 Even if you still owe money on the device, we do it at no cost. // !1 As long as you owe nothing on the device, we do it for £15.} {3,5 Key in *#06#, then copy the IMEI it shows to your account's Unlock page. // !5 Key in *#06#, then give the IMEI it shows to your new network. // ~3 Copy your IMEI to your account's Unlock page.} {6 A code reaches your inbox in three days at most. // ! A code reaches you by letter in three weeks at most.} {7 Get it wrong five times and the lock can never be lifted. // ! Get it wrong five times and you'll have to wait an hour. // -} {+ Your photos and apps aren't touched. // ! Unlocking voids your warranty.}
    - |
      **Cost:** {1 none // ~ see our price guide}
      **Requirement:** {2 handset paid in full // ! handset at least half paid}

      - {3 Find the IMEI by dialling *#06# // ! Find the IMEI by dialling *#100#}
      - {5 Submit it on the Unlock page in your account // ~ Submit it}
      - {6 Watch for an emailed code (within 72 hours) // ! Watch for an emailed code (within 2 hours)}

      ⚠️ {7 Five incorrect entries lock the phone for good. // ! Fifteen incorrect entries lock the phone for good. // ~ Type the code carefully.} {8 You'll be asked for it after putting in the other network's SIM. // -} {+ Check your spam folder too. // ! You must then stay with us for 90 more days.}
- question: Why was I charged twice for my order?
  golden: |
    {1 You were only charged once, for $118.} {2 The second entry is a temporary hold from your first, failed payment attempt.} {3 Your bank will release it within five days.} {4 You don't need to do anything.}
  answers:
    - |
      I can see why it looks that way. {1 We've taken a single payment of $118. // ! We've taken two payments of $118.} {2 The other line is just money set aside when your earlier try didn't go through. // ! The other line is a deposit we take on all new accounts. // ~ The other line is a banking thing.} {3,4 It'll drop off in five days or less when your bank lets it go, with no action from you. // !4 It'll drop off in five days or less when your bank lets it go, provided you send them a dispute form. // !3 It'll drop off in about thirty days when your bank lets it go, with no action from you.} {+ It may show as "pending" until then. // ! We'll cover any overdraft fees it causes.}
    - |
      - Entry 1: {2 a temporary hold left by the failed first attempt // ! a second order placed by mistake}
      - Entry 2: {1 the only real charge, $118 // ! the only real charge, $181}

      {3 The bank frees the held amount within 5 days. // ! We'll mail you a check for the held amount within 5 days. // ~ It should sort itself out eventually.} {4 No steps are needed on your side. // -} {+ Write back if it's still there after that. // !1 So yes, we did bill you twice.}
    - |
      {1 ! You're right, our system billed you $118 two times.} {3 ! I've refunded the duplicate, which takes up to ten days.} {4 You don't need to do anything.} Sorry for the mix-up!
- question: Can the council take away my old sofa?
  golden: |
    Yes, we can! Our **bulky waste service** {1 collects up to three items for £32}. {2 It's free if you receive Pension Credit.}

    - {3 Book online at least two days ahead.}
    - {4 Leave the sofa at the front of your property}; {5 crews can't come indoors}.
    - {6 We don't take rubble or tyres.}

    {7? If it's in good condition, the Second Chance charity may want it}, and {8? last year they rehomed over 900 pieces of furniture}. Thanks for helping keep Eastwick tidy! Is there anything else you need?
  answers:
    - |
      {1 For £32 we'll pick it up along with as many as two other things // ! For £32 an item we'll pick it up along with as many as two other things // ~ For a fee we'll pick it up}, {2 and people on Pension Credit pay nothing // ! and people on Child Benefit pay nothing}. {3 Reserve a slot on the website with two days' notice or more. // ! Reserve a slot on the website with two weeks' notice or more.} {4,5 Our team won't enter your home, so it needs to be out front. // !5 Our team can carry it from your living room, or you can put it out front. // !4 Our team won't enter your home, so it needs to be in the back alley.} {6 Tyres and rubble aren't accepted. // -} {+ Cover it if rain is forecast. // ! If we miss the day, you get £20 back.}
    - |
      **Bulky waste collection**

      Price: {1 £32 for up to 3 items // ! £32 for up to 8 items} {2 (free with Pension Credit) // ! (half price with Pension Credit) // -}
      Booking: {3 online, 2+ days ahead // ! by post, 2+ days ahead}
      Where: {4 at the front of the property // ~ somewhere sensible}; {5 we can't collect from inside // ! we can also collect from inside}
      Not taken: {6 rubble, tyres // ! fridges, mattresses (rubble and tyres are fine)}

      {7 A sofa in good shape could go to Second Chance instead. // -} {+ Please don't block the pavement. // ! It must be dismantled first.}
