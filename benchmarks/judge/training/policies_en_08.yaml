- question: Can I change my wedding cake order?
  golden: |
    {1 Flavour and design changes are free until three weeks before the date.} {2 After that you can add servings but not reduce them.} {3 The date can be moved once, if we have availability.} {4 The deposit is non-refundable.}
  answers:
    - |
      {1 Flavour and design changes are free until three weeks before. // ~ Flavour and design changes are free.} {2 After that you can add servings but not reduce them. // ! After that you can reduce servings but not add them.} {3 You can move the date once, if we have availability. // ~ You can move the date once.} {4 The deposit is non-refundable.} {+ Photos of ideas are welcome. // !2 If guests drop out in the last week, we'll shrink it and trim the bill.} {+ Congratulations! // ! A first-anniversary cake is included.}
    - |
      - **Look and taste:** {1 alter them at no cost up to 21 days out. // ! alter them for a small fee up to 21 days out.}
      - **Size:** {2 from then on, it can only go up.}
      - **Day:** {3 one postponement, provided our diary has room. // ! unlimited postponements, provided our diary has room.}
      - **Deposit:** {4 stays with us if you cancel. // ! comes back to you if you cancel.}

      {+ Let us know as early as you can. // !1 Fancy lemon instead the night before? Consider it done.} {+ We'll do our best to help. // ! Saturday dates carry a 15% premium.}
- question: What should I expect after dilating eye drops?
  golden: |
    Good thing to plan for!
    - {1 Your vision will be blurry for four to six hours.}
    - {2 Don't drive until it clears.}
    - {3 Wear sunglasses outdoors.}
    - {4 Go to emergency care if you get severe eye pain or see halos.}

    {5? The drops let us see the retina.} See you at your appointment!
  answers:
    - |
      {1 Your vision will be blurry for four to six hours. // ! Your vision will be blurry for four to six days.} {2 Don't drive until it clears,} and {3 wear sunglasses outdoors. // -} {4 Go to emergency care for severe eye pain or halos. // ~ Go to emergency care for severe eye pain. // ! Go to emergency care only for severe eye pain together with halos.} {+ Ask a friend for a lift. // !2 Take the back roads and you'll be fine at the wheel right after.} {+ A podcast may beat reading. // !4 Rings around lights are just part of it and can be slept off.}
    - |
      {1,2 Things will look fuzzy for 4–6 hours, so leave the car alone until you can see normally. // ~2 Things will look fuzzy for 4–6 hours.} {3 Put shades on when you go out. // ! Put an eye patch on rather than shades when you go out.} {+ A brimmed hat helps as well. // ! We provide a complimentary taxi home.}

      **Warning:** {4 rings around lights or a badly hurting eye need emergency treatment. // ! rings around lights or a badly hurting eye should be mentioned at your next check-up.} {+ Brief stinging as the drops go in is normal. // ! The drops add $35 to your bill.}
- question: How do I lift a patient with the mobile hoist?
  golden: |
    {1 Two carers must be present.} {2 Check the sling for damage before fitting it.} {3 Attach all four loops, then raise the patient a few centimetres and recheck them.} {4 Only then lift fully and move.}
  answers:
    - |
      {1 Two carers must be present. // ! One carer is enough.} {2 Check the sling for damage before fitting it. // ~ Fit the sling.} {3 Attach all four loops, raise a few centimetres and recheck them. // ~ Attach all four loops.} {4 Only then lift fully and move.} {+ Talk the patient through each step. // !1 For a light resident, you can manage by yourself.} {+ Clear the route first. // !2 A bit of fraying is nothing to worry about.}
    - |
      - {1 Never do it without a second carer. // ! A second carer is optional.}
      - {2 Before the sling goes on, inspect it for harm.}
      - {3,4 Hold off on the full lift and transfer until you've hooked on the four loops, taken the person just off the surface and looked at each loop again. // !3 Hold off on the full lift and transfer until you've hooked on two of the loops, taken the person just off the surface and looked at both again.}

      {+ Keep movements slow and smooth. // !3 Going straight to full height in one go is kinder.} {+ Reassure them as you go. // ! The family must sign a form for every lift.}
    - |
      {1 With two carers present}, fit the sling and attach all four loops. {4 ! Lift fully and move the patient.} Then {3 ! recheck the loops} and {2 ! check the sling for damage}.
- question: Can I get money for my home office?
  golden: |
    {1 Staff who work from home at least three days a week get a one-time $500 allowance.} {2 It covers desks, chairs and monitors, but not internet bills.} {3 Buy first, then claim with receipts.} {4 Contractors are not eligible.}
  answers:
    - |
      {1 If you work from home at least three days a week, you get a one-time $500. // ~ You get a one-time $500. // ! If you work from home at least three days a week, you get a yearly $500.} {2 It covers desks, chairs and monitors, not internet bills.} {3 Buy first, then claim with receipts. // ! Claim first, then buy with the advance.} {4 Contractors aren't eligible. // -} {+ A good chair is usually the best buy. // !2 Put any leftover toward your broadband.} {+ Measure your space first. // ! Everything must be shipped back when you leave.}
    - |
      **Who:** {1,4 employees (not contractors) who are remote three or more days weekly; it's $500, paid once. // !4 employees and contractors who are remote three or more days weekly; it's $500, paid once.}

      **For:** {2 a screen, seat or desk. Your connection is your own cost. // ! a screen, seat, desk or your connection.}

      **How:** {3 pay yourself and send in the receipts. // ~ through the usual process.}

      {+ A $300 desk would leave $200. // !1 The pot refills every January.} {+ Shop around for a good price. // ! Purchases have to come from our approved vendor.}
- question: How do I dispute a card charge?
  golden: |
    Sorry about that! Here's what to know:
    - {1 Contact the merchant first, unless you suspect fraud.}
    - {2 File in the app within 60 days of the statement date.}
    - {3 Pending charges can't be disputed until they post.}
    - {4 You get a temporary credit, which is reversed if you lose.}

    {5? Most cases close in a month.} We're here to help!
  answers:
    - |
      {1 Contact the merchant first, unless you suspect fraud. // ~ Contact the merchant first.} {2 File in the app within 60 days of the statement date. // ! File in the app within 60 days of the purchase date.} {3 Pending charges must post first. // -} {4 You get a temporary credit, reversed if you lose. // ~ You get a credit.} {+ Save any emails with the seller. // !4 That money is yours to keep whichever way it goes.} {+ You can ask us for an update. // ! Unsuccessful disputes cost $15.}
    - |
      1. {3 Wait for the transaction to clear; we can't act while it's pending. // ! Act while the transaction is pending; we can't once it clears.}
      2. {1 Try the seller, though you can skip this if it looks fraudulent. // ! Try the seller, especially if it looks fraudulent.}
      3. {2 Open a case in our app, no more than sixty days after your statement. // ~ Open a case in our app.}

      {4 We'll refund you provisionally and take it back should the case fail.} {+ Screenshots strengthen your case. // !2 Something from last year's statements is fair game too.} {+ Keep an eye on your other transactions. // ! We add $25 for your trouble.}
- question: How do I put up the scaffold tower's next level?
  golden: |
    Work safe! The order is:
    1. {1 Lock all the castors.}
    2. {2 Fit the stabilisers.}
    3. {3 Fit the guardrails while seated in the trapdoor.}
    4. {4 Only then stand on the platform.}

    {5 Always climb on the inside.} {6? The braces are colour-coded.} Call the hire desk with any questions!
  answers:
    - |
      {1 Lock all the castors // ! Lock one of the castors} and {2 fit the stabilisers. // ~ check it looks steady.} {3 Fit the guardrails while seated in the trapdoor,} and {4 only then stand on the platform.} {5 Always climb on the inside. // ! Always climb on the outside. // -} {+ Have someone pass parts up. // !1 Leave the wheels free so a mate can nudge you along.} {+ Watch for overhead cables. // ! Hire includes a free site inspection.}
    - |
      - {1,2 Before going up, brake every wheel and attach the outriggers. // ~2 Before going up, brake every wheel.}
      - {5 Use the ladder from within the frame.}
      - {3,4 Don't get to your feet on the deck until you've put the rails on, which you do sitting in the hatch. // !3 Get to your feet on the deck to put the rails on.}

      {+ Wear a hard hat. // !5 Shinning up the outer face is quicker when you've tools to carry.} {+ Check each catch has clicked. // !2 On flat concrete the outriggers can stay in the van.}
    - |
      1. {4 ! Climb up and stand on the platform.}
      2. {3 ! Fit the guardrails.}
      3. {2 ! Fit the stabilisers.}
      4. {1 ! Lock all the castors.}

      {5 Always climb on the inside.}
- question: What if the dry cleaner damages my suit?
  golden: |
    {1 Tell us within 48 hours of pickup, with the tag still attached.} {2 We try a repair first.} {3 If that fails, we pay up to ten times the cleaning price.} {4 We aren't liable for items left in pockets.}
  answers:
    - |
      {1 Tell us within 48 hours of pickup, with the tag attached. // ~ Tell us within 48 hours of pickup. // ! Tell us within 48 hours of drop-off, with the tag attached.} {2 We try a repair first.} {3 If that fails, we pay up to ten times the cleaning price. // ! If that fails, we pay at least ten times the cleaning price.} {4 We aren't liable for items left in pockets. // -} {+ Look it over at the counter if you can. // !3 Whatever a new suit costs, we'll cover it.} {+ We're sorry if this has happened. // ! An assessment fee of $20 applies.}
    - |
      - {1 Leave our tag on and report it no later than two days after collecting.}
      - {2,3 Compensation, capped at 10× what you paid for cleaning, comes only if we can't mend it. // ~3 Compensation comes only if we can't mend it. // !2 Compensation, capped at 10× what you paid for cleaning, is paid straight away with no attempt to mend it.}
      - {4 Pocket contents are at your own risk. // ! Pocket contents are at our risk.}

      {+ On an $18 clean, the most would be $180. // ! Your next five cleans are free as well.} {+ Empty your pockets before you come. // !1 Only noticed it months later? Bring it in and we'll honour the claim.}
- question: Can I use the gym pool with my kids?
  golden: |
    {1 Children under 16 can swim from 10 am to 4 pm with an adult in the water.} {2 One adult may supervise up to two children.} {3 Each child costs £4, but under-threes are free.} {4 The sauna is adults only.}
  answers:
    - |
      {1 Under-16s can swim 10 am to 4 pm with an adult in the water. // ~ Under-16s can swim 10 am to 4 pm.} {2 One adult can supervise up to two children. // ! Two adults must supervise each child.} {3 It's £4 per child, with under-threes free. // ~ It's £4 per child.} {4 The sauna is adults only.} {+ Don't forget towels. // !1 You can relax with a coffee in the café while they splash.} {+ A hot drink afterwards warms them up. // !4 Five minutes in the sauna afterwards warms the little ones up.}
    - |
      Yes!

      | | |
      |---|---|
      | Under-16s | {1 Ten till four, with a grown-up in the pool too // ! Ten till four, with a grown-up watching from the side} |
      | Ratio | {2 Max two kids per grown-up // -} |
      | Price | {3 £4 each from age three; younger ones £0 // ! £4 per family; under-threes £0} |
      | Sauna | {4 No kids // ! Kids if accompanied} |

      {+ With three kids, you'll want a second adult. // !2 With three kids, you'll manage fine on your own.} {+ Goggles are a good idea. // ! A free lesson comes with the first visit.}
- question: How do I apply tick treatment to my dog?
  golden: |
    {1 Weigh your dog first to choose the right pipette.} {2 Part the fur between the shoulder blades and empty it onto the skin.} {3 Don't bathe him for 48 hours afterwards.} {4 Never use it on cats.}
  answers:
    - |
      1. {1 Weigh your dog to choose the right pipette. // ! Use your dog's age to choose the right pipette.}
      2. {2 Part the fur between the shoulder blades and empty it onto the skin. // ~ Empty it onto your dog.}
      3. {3 Don't bathe him for 48 hours. // ! Bathe him within 48 hours.}

      {4 Never use it on cats. // -} {+ Wash your hands afterwards. // !4 Any drops left over will do nicely for the kitten.} {+ The spot may look greasy. // !3 A shampoo that evening gets rid of the greasy spot.}
    - |
      {2 Squeeze the whole tube onto bare skin between his shoulders, pushing the coat aside, // ! Squeeze the whole tube onto bare skin on his belly, pushing the coat aside,} {1 but before you do, put him on the scales so you pick the correct size.} {3 Baths are off for the next two days. // ~ Go easy on baths.} {4 It's strictly not for cats. // ! It suits cats as well.} {+ A treat helps him hold still. // !1 One size fits every breed, so grab any box.} {+ Note the date on your calendar. // ! If you find a tick later, the next pack is free.}
    - |
      {2 Part the fur between the shoulder blades and empty a pipette onto the skin.} {1 ! Then weigh your dog to choose the right pipette.} {3 ! Bathe him next, and then leave him for 48 hours.} {4 Never use it on cats.}
- question: How does the off-peak electricity tariff work?
  golden: |
    Here are the Voltara Night rates:

    | Time | Price per kWh |
    |---|---|
    | Midnight to 5 am | {1 9p} |
    | All other hours | {2 31p} |

    {3 You need a smart meter.} {4 There's no exit fee after the first three months.} {5? It's popular with electric car owners.} Let me know if you'd like to switch!
  answers:
    - |
      You pay {1 9p per kWh from midnight to 5 am // ! 9p per kWh from 5 pm to midnight} and {2 31p at other times.} {3 You need a smart meter. // ! Any meter will do. // -} {4 There's no exit fee after the first three months. // ~ There's no exit fee.} {+ Timers make it easy to shift usage. // !2 Sunday afternoons are at the cheap rate too.} {+ Savings depend on your habits. // ! We guarantee you'll save £200 a year.}
    - |
      - {1,2 A unit costs 31p, dropping to 9p for the five hours after midnight. // !1 A unit costs 31p, dropping to 9p for the five hours before midnight.}
      - {3 Homes without a smart meter can't join.}
      - {4 Once you're three months in, leaving is free. // ! Until you're three months in, leaving is free.}

      {5 EV drivers like it. // -} {+ Ten units at 2 am would be 90p. // !1 Ten units at 2 am would be £3.10.} {+ Check a recent bill to compare. // !3 Your old dial meter will work just fine with it.}
- question: Can I use AI tools for work?
  golden: |
    Thanks for asking first!
    - {1 Only the company's approved assistant may be used.}
    - {2 Never enter customer data, unless it has been anonymised.}
    - {3 A person must review the output before it goes to a client.}
    - {4 Report accidental leaks to Security within one hour.}

    {5? The policy is reviewed each spring.} Happy to clarify!
  answers:
    - |
      {1 Use only the company's approved assistant. // ! Use any reputable assistant.} {2 Don't enter customer data unless it's anonymised. // ~ Don't enter customer data.} {3 A person must review output before it goes to a client. // ! A person must review output after it goes to a client.} {4 Report leaks to Security within an hour. // ~ Report leaks to Security.} {+ It's good for first drafts. // !2 Pasting in a client's email, name and all, gets you a better reply.} {+ Ask if you're unsure. // ! Usage is billed to your personal card.}
    - |
      **Yes, but:**
      1. {1 Every tool except our sanctioned one is off limits.}
      2. {2 Client information has to be stripped of identifying details before it goes in. // ! Client information can go in as it is if you delete the chat.}
      3. {3 Nothing it writes reaches a customer without a human check. // -}
      4. {4 Slipped up? Security needs to know inside 60 minutes. // ! Slipped up? The customer, rather than Security, needs to know inside 60 minutes.}

      {+ Double-check figures in particular. // !3 Routine replies can be sent out unread.} {+ Clear prompts give better results. // !1 If ours is slow, your personal chatbot account is a handy backup.}
- question: How do I reconcile and close the month in the books?
  golden: |
    Sure! Month-end goes like this:
    1. {1 Post all outstanding invoices.}
    2. {2 Reconcile every bank account.}
    3. {3 Get the controller's sign-off.}
    4. {4 Lock the period by the fifth working day.}

    {5 A locked period can't be reopened.} {6? Most teams start on the first.} Good luck!
  answers:
    - |
      {1 Post all outstanding invoices, // ! Delete all outstanding invoices,} {2 reconcile every bank account // ! reconcile just the main bank account} and {3 get the controller's sign-off. // ! get the auditor's sign-off.} {4 Then lock the period by the fifth working day. // ~ Then lock the period.} {5 It can't be reopened. // -} {+ A checklist keeps you on track. // !5 Spot a mistake later? Just unlock the month and fix it.} {+ Chase missing paperwork early. // ! Late closes incur a $100 platform fee.}
    - |
      {4,5 The month must be locked no later than business day five, and that's permanent. // ~5 The month must be locked no later than business day five.} Before you do it:
      - {1 enter any invoices still waiting}
      - {2 then match each bank account to its statement // ~ then glance at the bank}
      - {3 then have the controller approve // ! then approve it yourself}

      {+ Save your reports as you go. // !3 If the controller's away, go ahead and close without them.} {+ Small differences are often bank fees. // !4 Any time before the 20th is soon enough.}
    - |
      1. {4 ! Lock the period first, by the fifth working day.}
      2. {1 ! Post all outstanding invoices.}
      3. {2 Reconcile every bank account.}
      4. {3 ! Get the controller's sign-off.}

      {5 A locked period can't be reopened.}
