- question: Can I have a campfire at my pitch?
  golden: |
    {1 Fires are allowed in the metal rings only}, {2 unless a red flag is flying at reception}. {3 Use wood bought on site; don't gather your own.} {4 Put the fire out with water by 11 pm.}
  answers:
    - |
      {1,2 Fires are allowed in the metal rings, unless a red flag is flying at reception. // ~2 Fires are allowed in the metal rings. // !2 Fires are allowed in the metal rings, whenever a red flag is flying at reception.} {3 Use wood bought on site rather than gathering it.} {4 Put it out with water by 11 pm. // ~ Put it out with water. // ! Put it out with sand by 11 pm.} {+ The kids will love toasting marshmallows. // !3 The kids will love hunting for fallen branches to burn.} {+ Keep tents well back. // !4 Drifting off to sleep as the embers glow is the best part.}
    - |
      - {2 Check reception first: a red flag means no fires. // -}
      - {1 Keep it inside the metal ring. // ! Keep it inside a circle of stones anywhere you like.}
      - {3 Logs have to come from our shop, not the woods. // ! Logs have to come from home, not our shop.}
      - {4 Douse it no later than eleven at night.}

      {+ Have a bucket ready. // ! There's a £5 nightly fire permit.} {+ Mind where the smoke drifts. // ! Your first bag of logs is on the house.}
- question: How does paternity leave work here?
  golden: |
    Congratulations! Here's the summary:
    - {1 You get six weeks at full pay, if you've worked here 26 weeks.}
    - {2 Take it within a year of the birth, in up to two blocks.}
    - {3 Give your manager four weeks' notice.}
    - {4 Twins don't increase the entitlement.}

    {5? Many parents save a block for later.} All the best!
  answers:
    - |
      {1 You get six weeks at full pay if you've worked here 26 weeks. // ~ You get six weeks at full pay. // ! You get six weeks at half pay if you've worked here 26 weeks.} {2 Take it within a year of the birth, in up to two blocks. // ~ Take it within a year of the birth.} {3 Give your manager four weeks' notice.} {4 Twins don't increase it. // -} {+ Three weeks now and three later would work. // !2 Taking every Friday off for thirty weeks would work.} {+ Enjoy the time together. // ! We also send a £250 baby bonus.}
    - |
      {1 With 26 weeks' service behind you, you're due six weeks off on your normal salary,} {4 however many babies arrive. // ! for each baby that arrives.} {2 It can be one stretch or two, all before your child's first birthday. // ! It must be one stretch, all before your child's first birthday.} {3 Your boss needs to hear four weeks ahead. // ~ Your boss needs to hear about it.} {+ Plan a handover before you go. // ! You have to repay it if you leave within a year.} {+ HR can help with the dates. // !4 Expecting two? That makes twelve weeks.}
- question: How do I change a flat tyre?
  golden: |
    {1 Park on firm, level ground and set the handbrake.} {2 Loosen the nuts before jacking up the car.} {3 Swap the wheel and hand-tighten the nuts.} {4 Lower the car, then tighten them fully.} {5 Stay under 50 mph on the spare.}
  answers:
    - |
      1. {1 Park on firm, level ground and set the handbrake. // ~ Park on firm, level ground.}
      2. {2 Loosen the nuts, then jack up the car. // ! Jack up the car, then loosen the nuts.}
      3. {3 Swap the wheel and hand-tighten the nuts.}
      4. {4 Lower the car and tighten fully.}

      {5 Stay under 50 mph on the spare. // ! Stay over 50 mph on the spare. // -} {+ Put your hazards on. // !1 A soft grassy bank is a good place to do it.} {+ Get the flat looked at soon. // !5 Then it's back to cruising at 70.}
    - |
      {1 Find hard, flat ground and put the parking brake on.} {2 Before the car goes up on the jack, crack the nuts loose. // ~ Put the car up on the jack.} {3 Fit the spare with the nuts finger-tight,} and {4 save the final tightening until it's back on the ground. // ! do the final tightening before it's back on the ground.} {5 Keep your speed below fifty mph. // ~ Take it easy on the road.} {+ Keep the nuts in a pocket so they don't roll off. // !4 Finger-tight is plenty for driving home.} {+ Passengers should wait somewhere safe. // ! Using the spare counts as a claim on your policy.}
    - |
      {2 ! Jack up the car and loosen the nuts.} {3 Swap the wheel and hand-tighten the nuts.} {4 ! Tighten them fully, then lower the car.} {1 ! Now move to firm, level ground and set the handbrake.} {5 Stay under 50 mph on the spare.}
- question: Can I get an extension on my essay?
  golden: |
    {1 Your tutor can grant up to five days if you ask before the deadline.} {2 Longer extensions need medical evidence and the dean's approval.} {3 Computer problems are not accepted as a reason.} {4 Late work loses 5% a day.}
  answers:
    - |
      {1 Your tutor can grant up to five days if you ask before the deadline. // ~ Your tutor can grant up to five days.} {2 Longer ones need medical evidence and the dean's approval. // ! Longer ones need medical evidence or the dean's approval.} {3 Computer problems aren't accepted. // -} {4 Late work loses 5% a day. // ! Late work loses 5% a week.} {+ Back up your drafts. // !3 A crashed laptop is the sort of thing extensions are for.} {+ A short email is a good start. // ! Extended essays are capped at a pass.}
    - |
      | Need | Route |
      |---|---|
      | Five days or fewer | {1 Ask your tutor ahead of the due date // ! Ask your tutor within a week after the due date} |
      | More | {2 Dean's decision, with proof from a doctor // ~ Dean's decision} |

      {3 IT trouble won't get you one.} {4 Otherwise each day overdue costs five percent. // ~ Otherwise there's a penalty.} {+ Three days late would be 15% off. // !4 A day or two late won't touch your mark.} {+ Don't suffer in silence. // ! Everyone gets one automatic extension a term.}
- question: How do I care for my plaster cast?
  golden: |
    Sorry about your arm! Key points:
    - {1 Keep the cast dry; cover it when showering.}
    - {2 Raise the arm above your heart for the first two days.}
    - {3 Never push anything inside.}
    - {4 Come back at once if your fingers turn numb or blue.}

    {5? Itching is common.} Heal quickly!
  answers:
    - |
      {1 Keep it dry and cover it in the shower.} {2 Raise the arm above your heart for two days. // ! Keep the arm below your heart for two days.} {3 Never push anything inside. // -} {4 Come back at once if your fingers turn numb or blue. // ~ Come back at once if your fingers turn blue.} {+ Tapping on the outside can ease an itch. // !3 A knitting needle reaches those itchy spots nicely.} {+ Wiggle your fingers often. // !1 A swim is good gentle exercise meanwhile.}
    - |
      {4 Loss of feeling or a bluish colour in the fingers means returning to us immediately. // ! Loss of feeling or a bluish colour in the fingers means returning to us next week.} Otherwise, {2 prop it higher than your heart for 48 hours, // ~ prop it up now and then,} {1 don't let it get wet (bag it for showers), // ! rinse it daily in the shower,} and {3 poke nothing down it.} {+ Pillows help at night. // !4 Fingers you can't feel are just a sign it's setting.} {+ Wide sleeves make dressing easier. // ! A damaged cast costs £40 to redo.}
- question: How do I add chlorine shock to my pool?
  golden: |
    Here's the routine:
    1. {1 Get everyone out of the water.}
    2. {2 Adjust the pH to 7.2–7.4.}
    3. {3 Add the shock at dusk with the pump running.}
    4. {4 Swim only once chlorine is below 3 ppm.}

    {5? Sunlight breaks chlorine down.} Enjoy the clear water!
  answers:
    - |
      {1 Get everyone out,} {2 adjust the pH to 7.2–7.4, // ~ adjust the pH,} {3 then add the shock at dusk with the pump running. // ~ then add the shock at dusk. // ! then add the shock at noon with the pump running.} {4 Swim only once chlorine is below 3 ppm. // ! Swim only once chlorine is above 3 ppm.} {+ Wear old clothes. // !4 Ten minutes later it's ready for a dip, whatever the strip says.} {+ Store the tub somewhere dry. // !3 Switch off the circulation so it can sit and work.}
    - |
      - {3 Dose around sunset, keeping the pump on. // ! Dose around sunset, keeping the pump off.}
      - {1,2 Before dosing, clear the pool of swimmers and bring pH to between 7.2 and 7.4. // !2 Before dosing, clear the pool of swimmers; afterwards, bring pH to between 7.2 and 7.4.}
      - {4 Nobody goes back in until the chlorine reads under 3 ppm. // ~ Nobody goes back in for a while.}

      {+ Skim off leaves too. // !1 The kids can stay in the shallow end as you pour.} {+ Test again in the morning. // ! If it's still cloudy, we'll service it free.}
    - |
      1. {3 ! Add the shock at dusk with the pump running.}
      2. {2 ! Adjust the pH to 7.2–7.4.}
      3. {1 ! Get everyone out of the water.}
      4. {4 Swim once chlorine is below 3 ppm.}
- question: Can I cancel my cleaner for this week?
  golden: |
    {1 Cancelling is free with 24 hours' notice.} {2 With less, you pay half the visit price.} {3 If the cleaner can't get in, you pay in full.} {4 If we cancel, your next clean is 20% off.}
  answers:
    - |
      {1 Cancelling is free with 24 hours' notice. // ~ Cancelling is free.} {2 With less, you pay half. // ! With less, you pay in full.} {3 If the cleaner can't get in, you pay in full.} {4 If we cancel, your next clean is 20% off. // ! If you cancel, your next clean is 20% off. // -} {+ A key safe avoids lockouts. // !3 Forget to leave the key and we'll just rebook at no cost.} {+ Thanks for letting us know. // ! Cancelling means losing your regular slot.}
    - |
      - {1 A day or more ahead: nothing to pay}
      - {2 Shorter notice: 50% // ~ Shorter notice: a charge}
      - {3 Locked out on arrival: the whole price // ! Locked out on arrival: half the price}
      - {4 Called off by us: a fifth off the following visit // ! Called off by us: the following visit is free}

      {+ On a £60 clean, a same-day cancellation is £30. // !2 Woke up ill on the day? Text us and there's nothing to pay.} {+ We hope to see you next week. // ! You're allowed two cancellations a year.}
- question: What mileage can I claim for my own car?
  golden: |
    {1 You can claim 45p a mile for business trips}, {2 but not for your normal commute}. {3 Your insurance must include business use.} {4 Parking and tolls are repaid with receipts; fines never are.}
  answers:
    - |
      {1,2 Claim 45p a mile for business trips, but not your normal commute. // ~2 Claim 45p a mile for business trips. // !2 Claim 45p a mile for business trips and your normal commute.} {3 Your insurance must include business use. // ! Our insurance covers your business use.} {4 Parking and tolls are repaid with receipts; fines never are. // ~ Parking and tolls are repaid; fines never are.} {+ Note your odometer as you set off. // ! Each passenger earns you another 5p.} {+ Drive safely. // !4 Ticketed while with a client? Put it on the claim.}
    - |
      **We pay:** {1 £0.45 for each work mile // ! £0.45 for each work kilometre}, and {4 receipted tolls and parking, though no penalties. // ! receipted tolls, parking and penalties.}

      **We don't pay:** {2 the everyday journey between home and office.}

      {3 Make sure your policy covers driving for work. // -} {+ A 100-mile client visit comes to £45. // !2 Your daily drive in soon adds up, so log that too.} {+ A quick call to your insurer will confirm it. // !3 An ordinary social-use policy is all you need.}
- question: How do I swap the hard drive in my NAS?
  golden: |
    {1 Confirm your backup is current before you start.} {2 Identify the failed drive by its red light and remove only that one.} {3 Insert a drive of equal or larger size.} {4 Then click Repair and leave the unit on until it finishes.}
  answers:
    - |
      1. {1 Confirm your backup is current. // -}
      2. {2 Remove only the drive with the red light. // ! Remove only the drive with the green light.}
      3. {3 Insert one of equal or larger size. // ! Insert one of equal or smaller size. // ~ Insert a new one.}
      4. {4 Click Repair and leave the unit on until it finishes. // ~ Click Repair.}

      {+ It may run slowly meanwhile. // !4 If the noise bothers you, shut it down overnight mid-rebuild.} {+ Label the old disk. // !2 Pull the healthy ones too and give them a dust.}
    - |
      {1,2 Before pulling the bad disk (it's the one lit red; leave the rest alone), make sure you have an up-to-date backup. // !1 After pulling the bad disk (it's the one lit red; leave the rest alone) and rebuilding, make sure you have an up-to-date backup.} {3 Its replacement can't be any smaller.} {+ A 6 TB can stand in for a 4 TB. // !3 A 2 TB can stand in for a 4 TB.} {4 Once it's in, choose Repair and keep the power on to the end. // ! Once it's in, choose Format and keep the power on to the end.} {+ Rebuilds can take hours. // ! Repair needs a $29 licence.}
    - |
      {4 ! Click Repair and leave the unit on until it finishes.} Then {2 remove only the failed drive, shown by a red light}, and {3 insert one of equal or larger size}. {1 ! Finally, confirm your backup is current.}
- question: Can I bring my own wine to the restaurant?
  golden: |
    You're welcome to! At Trattoria Belmonte:

    | Day | Corkage per bottle |
    |---|---|
    | Monday | {1 Free} |
    | Other days | {2 $20} |

    {3 The limit is two bottles per table.} {4 The wine can't be one on our list.} {5 Beer and spirits aren't allowed.} {6? Our sommelier loves a surprise.} Buon appetito!
  answers:
    - |
      Corkage is {1 free on Mondays // ! free on Sundays} and {2 $20 a bottle on other days. // ! $20 a table on other days.} {3 The limit is two bottles per table. // ! The limit is two bottles per guest.} {4 It can't be a wine on our list,} and {5 beer and spirits aren't allowed. // ~ spirits aren't allowed.} {+ Whites are best brought chilled. // !5 Bring your own grappa to round off the night.} {+ We look forward to seeing you. // ! Buy one of ours and we waive the fee.}
    - |
      Yes, {3 a couple of bottles per party at most, // ~ within reason,} {4 provided we don't sell the same wine. // ! provided we sell the same wine.}
      - {1,2 Opening each costs twenty dollars, except on Monday, when it's on us. // ~1 Opening each costs twenty dollars.}
      - {5 Leave beer and liquor at home. // -}

      {+ Two bottles on a Friday would be $40. // !3 A case for the birthday table would be lovely.} {+ Hand it to your server on arrival. // ! Glassware is $3 a head.}
- question: Can I get the flu jab at your pharmacy?
  golden: |
    Yes, we'd be glad to see you!
    - {1 It's free if you're 65 or over or pregnant}; {2 otherwise £18}.
    - {3 Walk in on weekdays; Saturdays need a booking.}
    - {4 Postpone if you have a fever.}
    - {5 Stay for 15 minutes afterwards.}

    {6? Protection builds over two weeks.} Keep well!
  answers:
    - |
      {1 It's free if you're 65 or over or pregnant, // ~ It's free if you're 65 or over,} {2 and otherwise £18.} {3 Walk in on weekdays, or book for Saturdays. // ! Walk in on Saturdays, or book for weekdays.} {4 Postpone if you have a fever. // -} {5 Stay 15 minutes afterwards. // ! Arrive 15 minutes early and leave right afterwards.} {+ Wear short sleeves. // !5 You can dash for your bus the second it's done.} {+ A sore arm is common. // ! Your partner gets theirs free with you.}
    - |
      **Cost:** {1,2 £18, but nothing for expectant mothers or anyone aged 65+. // !1 £18, but half that for expectant mothers or anyone aged 65+.}

      **When:** {3 Monday to Friday just turn up; reserve a slot for Saturday. // ~ Monday to Friday just turn up.} {4 Running a temperature? Come another day.}

      **After:** {5 we'll keep you for a quarter of an hour. // -} {+ Bring something to read. // !4 If you're burning up, that's all the more reason to come today.} {+ Tell us about any allergies. // ! You must be registered with our partner surgery.}
- question: How do I do a gel manicure at home?
  golden: |
    Fun! Here's the order:
    1. {1 Buff the nails and wipe with alcohol.}
    2. {2 Apply base coat and cure for 60 seconds.}
    3. {3 Apply two thin colour coats, curing each.}
    4. {4 Finish with top coat and cure again.}

    {5 Wipe any gel off your skin before curing.} {6? It should last two weeks.} Enjoy!
  answers:
    - |
      {1 Buff the nails and wipe with alcohol. // ! Buff the nails and wipe with oil.} {2 Apply base coat and cure 60 seconds. // ~ Apply base coat.} {3 Add two thin colour coats, curing each, // ! Add two thin colour coats, curing only the second,} {4 then top coat and cure again.} {5 Wipe gel off your skin before curing. // ! Wipe gel off your skin after curing. // -} {+ Work one hand at a time. // !3 One generous layer of colour gets the same result faster.} {+ Keep bottles away from the lamp. // ! Chipped within a week? We'll refund the kit.}
    - |
      - {1,2 Before the base layer, which needs a minute under the lamp, buff and clean each nail with alcohol. // ~1 Start with the base layer, which needs a minute under the lamp.}
      - {3 Colour comes next: two light layers, each set under the lamp.}
      - {4 Seal with top coat and a last go in the lamp. // ! Seal with top coat and let it air-dry.}
      - {5 Never lamp your hand with gel still on the skin. // ~ Try to be neat.}

      {+ A wooden stick is good for tidying edges. // !5 Smudges on your fingers are easiest to peel once they've hardened.} {+ Hand cream at the end feels nice. // !2 You can go straight to colour on bare nails.}
    - |
      1. {3 ! Apply two thin colour coats, curing each.}
      2. {2 ! Apply base coat and cure for 60 seconds.}
      3. {4 Apply top coat and cure again.}
      4. {1 ! Buff the nails and wipe with alcohol.}

      {5 Wipe any gel off your skin before curing.}
