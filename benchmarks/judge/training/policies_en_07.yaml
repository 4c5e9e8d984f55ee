- question: What's your policy if I'm late for physiotherapy?
  golden: |
    {1 If you are up to 15 minutes late, we see you for the remaining time.} {2 Later than that counts as a no-show and costs $45}, {3 unless it is your first missed visit}. {4 Insurance does not cover this fee.}
  answers:
    - |
      {1 Up to 15 minutes late, we see you for the remaining time. // ! Up to 15 minutes late, we still give you the full session.} {2,3 Any later is a $45 no-show, unless it's your first missed visit. // ~3 Any later is a $45 no-show. // !3 Any later is a $45 no-show, even for your first missed visit.} {4 Insurance doesn't cover the fee. // -} {+ Allow time for parking. // !4 Just forward the bill to your health plan and they'll settle it.} {+ A call ahead is appreciated. // ! Two late arrivals and you're discharged.}
    - |
      - **Within a quarter hour:** {1 you get whatever's left of your slot. // ~ we'll do our best.}
      - **Beyond that:** {2 it's treated as missed, with a $45 charge // ~ it's treated as missed}, {4 which your insurer won't pay. // ! which your insurer will pay.}
      - **First miss:** {3 we let you off. // ! we charge half.}

      {+ Coming in workout clothes saves time. // !1 We'll simply run over at the end so you lose nothing.} {+ We know traffic happens. // ! You can claim a free make-up session by video.}
- question: What must I wear in the lab?
  golden: |
    Welcome aboard! The dress rules:
    - {1 Safety glasses at all times, even over prescription glasses.}
    - {2 Closed shoes and long trousers.}
    - {3 A lab coat, which must stay inside the lab.}
    - {4 Gloves when handling chemicals, but never on door handles.}

    {5? Spare coats hang by the entrance.} Have a great first week!
  answers:
    - |
      - {1 Safety glasses at all times, even over prescription ones // ! Safety glasses at all times, unless you wear prescription ones}
      - {2 Closed shoes and long trousers // ~ Closed shoes}
      - {3 A lab coat, which stays in the lab // ~ A lab coat}
      - {4 Gloves for chemicals, but never on door handles}

      {+ Tie long hair back too. // !2 On hot days, shorts will keep you comfortable.} {+ Ask if something doesn't fit. // !3 Keep your coat on for the canteen so you needn't change twice.}
    - |
      {2 Cover your legs and toes,} {3 and wear a lab coat, taking it off before you step out. // ! and wear a lab coat, taking it home each night.} {1 Protective eyewear never comes off, and your own spectacles are no substitute. // ! Protective eyewear is needed only during experiments.} {4 Chemicals call for gloves; remove them to open doors. // ! Chemicals call for gloves; keep them on to open doors.} {+ Trainers and jeans would be fine. // !2 Sandals and jeans would be fine.} {+ Replace torn gloves promptly. // ! The cost of your kit is taken from your first pay.}
- question: How do I change a beer keg?
  golden: |
    {1 Turn off the gas to the line first.} {2 Lift the handle and twist the coupler off the empty keg.} {3 Clean the new keg's valve before attaching the coupler.} {4 Then turn the gas on and pour off a pint before serving.}
  answers:
    - |
      1. {1 Turn off the gas to the line. // ! Turn up the gas to the line.}
      2. {2 Lift the handle and twist the coupler off the empty keg.}
      3. {3 Clean the new valve and attach the coupler. // ~ Attach the coupler to the new keg.}
      4. {4 Turn the gas on and pour off a pint before serving. // ~ Turn the gas on.}

      {+ Check the date on the new keg. // !4 The first glass through can go straight to a customer.} {+ Bend your knees when shifting it. // ! Whoever changes it gets a free drink.}
    - |
      {1,2 Before you raise the lever and turn the coupler free of the old barrel, shut off that line's gas. // !1 After you raise the lever and turn the coupler free of the old barrel, shut off that line's gas.} {3 Connect the full one once its valve has been cleaned.} {+ Try not to shake it. // !3 New barrels arrive spotless, so hook it up as it is.} {4 With the gas restored, throw away the first pint. // ! With the gas still off, throw away the first pint.} {+ Mop up any spills. // ! Wasted beer is docked from your tips.}
    - |
      {2 ! Start by lifting the handle and twisting the coupler off the empty keg.} {3 ! Attach it to the new keg, then clean the valve.} {1 ! Now turn off the gas}, {4 turn it on again and pour off a pint before serving}.
- question: Can I get a refund on my online course?
  golden: |
    {1 You get a full refund within 14 days of purchase if you have watched less than 30%.} {2 Downloading the certificate ends your eligibility.} {3 Purchases made through the iPhone app must be refunded by Apple.} {4? Most refunds arrive within a week.}
  answers:
    - |
      {1 You get a full refund within 14 days of purchase if you've watched under 30%. // ~ You get a full refund within 14 days of purchase. // ! You get a full refund within 14 days of starting if you've watched under 30%.} {2 Downloading the certificate ends eligibility. // -} {3 iPhone app purchases are refunded by Apple. // ! iPhone app purchases are refunded by us.} {+ Your progress shows on the course page. // !1 Finished it all and weren't impressed? That's money back too.} {+ Feedback is always welcome. // ! A written explanation of 200 words is required.}
    - |
      You qualify for all your money back if:
      - {1 you bought it in the last fortnight and are less than 30% through // ! you bought it in the last fortnight or are less than 30% through}
      - {2 you haven't downloaded your certificate // ! you have downloaded your certificate}

      {3 Paid in our iPhone app? Take the request to Apple. // ~ Paid in our iPhone app? The process differs.} {4 Expect it in about a week. // -} {+ Keep your order email handy. // !2 Do grab your certificate first as a keepsake; it won't affect anything.} {+ Sorry it wasn't a fit. // ! You keep lifetime access either way.}
- question: How do I get a repeat prescription?
  golden: |
    Happy to explain!
    - {1 Order through the patient portal or the drop box, not by phone.}
    - {2 Allow three working days.}
    - {3 Controlled drugs must be collected in person with ID.}
    - {4 If your annual review is overdue, we issue only a two-week supply.}

    {5? Mondays are our busiest day.} Stay well!
  answers:
    - |
      {1 Order via the portal or drop box, not by phone. // ! Order via the portal, the drop box or by phone.} {2 Allow three working days.} {3 Collect controlled drugs in person with ID. // ~ Collect controlled drugs in person.} {4 If your annual review is overdue, we issue only two weeks' supply. // ~ We issue only two weeks' supply.} {+ Order before you run low. // !1 If the website's fiddly, ring reception and they'll take it down.} {+ List each medicine you need. // ! Each request carries a £3 admin fee.}
    - |
      {1,2 Requests go online or in our drop box (we can't take them over the telephone) and are ready in three business days. // !2 Requests go online or in our drop box (we can't take them over the telephone) and are ready in three hours.} {4 Behind on your yearly check? You'll get just a fortnight's worth. // ! Behind on your yearly check? You'll get nothing at all.} {3 For controlled medicines, come yourself and show identification. // -} {+ Bank holidays may add to the wait. // !3 A neighbour is welcome to pick up your morphine for you.} {+ Your pharmacist can answer dosing questions. // ! Over-60s get free home delivery.}
- question: How do I can tomatoes in a water bath?
  golden: |
    Great way to save the harvest!
    1. {1 Heat the clean jars.}
    2. {2 Add two tablespoons of bottled lemon juice per quart, then the tomatoes.}
    3. {3 Fit the lids and boil for 45 minutes, longer above 1,000 feet.}
    4. {4 Cool for 12 hours before checking the seals.}

    {5? A pop means a lid has sealed.} Enjoy!
  answers:
    - |
      {1 Heat the clean jars. // ! Chill the clean jars.} {2 Add two tablespoons of bottled lemon juice per quart, then the tomatoes. // ! Add two teaspoons of bottled lemon juice per quart, then the tomatoes.} {3 Fit the lids and boil 45 minutes, longer above 1,000 feet. // ~ Fit the lids and boil 45 minutes.} {4 Cool 12 hours before checking seals.} {+ Label them with the date. // !2 Really ripe fruit can do without the citrus.} {+ A jar lifter is useful. // !3 Up in the mountains, half an hour will do.}
    - |
      - {1,2 The tomatoes go into clean, preheated jars, after 2 tbsp of lemon juice from a bottle for each quart. // ~2 The tomatoes go into clean, preheated jars.}
      - {3 Lidded, they need three quarters of an hour at a boil, and more if you live over 1,000 ft up. // ! Lidded, they need three quarters of an hour at a boil, and less if you live over 1,000 ft up.}
      - {4 Leave testing the seals until they've had twelve hours to cool. // ~ Test the seals.}

      {+ Wipe the rims for a good seal. // !4 Press each lid as it comes out of the pot to see if it took.} {+ Store somewhere dark. // !1 Jars straight from the fridge work best.}
    - |
      1. {1 Heat the clean jars} and add the tomatoes.
      2. {3 Fit the lids and boil for 45 minutes, longer above 1,000 feet.}
      3. {2 ! Add two tablespoons of bottled lemon juice per quart.}
      4. {4 ! Check the seals, then cool for 12 hours.}
- question: Will you charge me if the plumber can't fix it?
  golden: |
    {1 The £60 call-out fee applies whether or not we fix it}, {2 but it is deducted from the bill if you go ahead with the repair}. {3 Parts are extra.} {4 We never start work until you accept a written quote.}
  answers:
    - |
      {1 The £60 call-out applies whether or not we fix it, // ! The £60 call-out applies only if we fix it,} {2 but it comes off the bill if you go ahead with the repair. // ~ but it comes off the bill. // ! and it's added to the bill if you go ahead with the repair.} {3 Parts are extra. // ! Parts are included.} {4 We don't start until you accept a written quote.} {+ Clearing under the sink helps us. // !1 So if we leave stumped, it hasn't cost you a penny.} {+ Photos of the leak are useful. // ! Travel is billed at 45p a mile.}
    - |
      {1 Yes, coming out costs £60 regardless of the outcome. // ~ Yes, coming out has a cost regardless of the outcome.}
      - {4 You'll approve a price on paper before any work begins. // ! You'll get a price on paper after the work ends.}
      - {2 Say yes to the job and that fee counts towards it.}
      - {3 Materials are billed separately. // -}

      {+ A £200 job would leave £140 to pay after the call-out. // !2 A £200 job would make £260 with the call-out.} {+ Feel free to ask questions about the quote. // !3 Any valves or pipe we fit are on us.}
- question: How much notice do I have to give to resign?
  golden: |
    {1 Give four weeks' notice, or one week if you are still on probation.} {2 It must be in writing to your line manager.} {3 Unused holiday is paid in your final salary.} {4 Return your laptop and badge by your last day.}
  answers:
    - |
      {1 Give four weeks' notice, or one week on probation. // ~ Give four weeks' notice. // ! Give one week's notice, or four weeks on probation.} {2 Put it in writing to your line manager. // ~ Tell your line manager.} {3 Unused holiday is paid in your final salary.} {4 Return your laptop and badge by your last day. // ~ Return your badge by your last day.} {+ Handover notes are appreciated. // !4 The computer is yours to keep as a parting gift.} {+ Best of luck. // ! You can't join a competitor for six months.}
    - |
      - **How long:** {1 28 days; probationers need only seven}
      - **How:** {2 a written note to the person you report to // ! a chat with the person you report to}
      - **Leave not taken:** {3 cashed out with your last pay // ! lost when you go}
      - **Kit:** {4 pass and laptop back no later than your final day // ! pass and laptop back within a month of your final day}

      {+ State your intended end date clearly. // !2 Mentioning it over coffee is enough to make it official.} {+ Save your payslips before you go. // ! Everyone leaving gets two weeks' severance.}
- question: How do I replace a light switch?
  golden: |
    {1 Switch off the circuit at the breaker.} {2 Confirm with a voltage tester that the wires are dead before touching them.} {3 Photograph the wiring, then move each wire to the matching terminal.} {4 Fit the cover before restoring power.}
  answers:
    - |
      1. {1 Switch off the circuit at the breaker. // ! Switch off the light at the wall.}
      2. {2 Confirm the wires are dead with a voltage tester. // ~ Look over the wires.}
      3. {3 Photograph the wiring, then move each wire to the matching terminal. // ! Photograph the wiring, then move each wire to the opposite terminal.}
      4. {4 Fit the cover, then restore power.}

      {+ Call an electrician if anything looks scorched. // !2 If the bulb's gone out, that's all the proof you need.} {+ A head torch helps. // !4 Flip the breaker back while it's still hanging open to try it.}
    - |
      {1,2 Don't lay a finger on the wires until you've killed the breaker and a tester shows no voltage. // ~2 Don't lay a finger on the wires until you've killed the breaker.} {3 Before transferring them like for like to the new switch, snap a picture of the old connections.} {+ Give each a gentle tug to check it's tight. // !3 Any wire can go on any screw.} {4 Electricity goes back on only once the faceplate is in place. // ! The faceplate goes back on only once the electricity is flowing.} {+ Tell others at home what you're doing. // !1 With rubber soles you can leave the circuit live.}
    - |
      {3 ! Photograph the wiring and move each wire to the matching terminal.} Next, {1 ! switch off the circuit at the breaker} and {2 ! confirm with a tester that the wires are dead}. {4 Fit the cover before restoring power.}
- question: When can I get into my storage unit?
  golden: |
    Thanks for storing with Harbor Lock!

    | Plan | Access |
    |---|---|
    | Standard | {1 6 am to 9 pm daily} |
    | Business | {2 24 hours} |

    {3 Your gate code is suspended if rent is more than five days late.} {4 Guests must be accompanied by you.} {5? Trolleys are by the lift.} Have a good day!
  answers:
    - |
      {1 Standard access is 6 am to 9 pm daily; // ! Standard access is 6 am to 9 pm on weekdays only;} {2 Business is 24 hours.} {3 Your code is suspended if rent is over five days late. // ~ Your code can be suspended.} {4 You must accompany guests. // ! Staff must accompany guests.} {+ Bring a helper for heavy items. // !4 Can't make it? Give your brother the code and send him over.} {+ Remember your padlock key. // ! Sunday entry costs $5.}
    - |
      {1,2 Business customers can come day or night; on Standard it's any day from six in the morning to nine at night. // !2 Business customers, like those on Standard, can come any day from six in the morning to nine at night.} {4 Visitors can't enter without you. // -} {3 Fall more than five days behind on payment and the gate won't let you in. // ! Fall more than five days behind on payment and we sell your things.} {+ Autopay avoids that. // !3 Being a couple of weeks overdue won't keep you from your things.} {+ Drive slowly on site. // !1 On Standard, midnight is a nice quiet time to drop by.}
- question: Can I give blood today?
  golden: |
    Thank you for volunteering! You can donate if:
    - {1 You weigh at least 50 kg.}
    - {2 Your last donation was at least 12 weeks ago.}
    - {3 You've had no tattoo or piercing in four months.}
    - {4 You finished any antibiotics seven or more days ago.}

    {5 Eat a meal beforehand.} {6? One donation can help three people.} See you soon!
  answers:
    - |
      You can if {1 you weigh at least 50 kg, // ! you weigh at most 50 kg,} {2 last donated 12 or more weeks ago,} {3 have had no tattoo or piercing in four months, // ~ have had no tattoo in four months,} and {4 finished any antibiotics at least seven days ago. // ! started any antibiotics at least seven days ago.} {5 Eat a meal first. // -} {+ Drink plenty of water too. // !5 An empty stomach gives the cleanest donation.} {+ Loose sleeves help. // ! Donors receive a £20 voucher.}
    - |
      You'll have to wait if any of these apply:
      - {1 you're under 50 kilos}
      - {2 you gave blood less than twelve weeks back // ~ you gave blood recently}
      - {3 you were inked or pierced in the past four months // ! you were inked or pierced in the past four weeks}
      - {4 you've taken antibiotics within the week}

      {5 Otherwise, have something to eat and come along. // ! Otherwise, skip food and come along.} {+ Our nurse can answer any doubts. // !3 Ears done last month? That's no barrier.} {+ Thanks for thinking of it. // ! You'll need a referral from your GP.}
- question: How do I send my phone in for trade-in?
  golden: |
    Nearly there! Do these in order:
    1. {1 Back up your data.}
    2. {2 Turn off the activation lock.}
    3. {3 Factory reset the phone.}
    4. {4 Post it with our prepaid label within 14 days of the quote.}

    {5 We can't return phones once received.} {6? Most are refurbished and resold.} Thanks!
  answers:
    - |
      {1 Back up your data,} {2 turn off the activation lock // ! turn on the activation lock} and {3 then factory reset the phone. // ! then restart the phone, with no need to reset it.} {4 Post it with our prepaid label within 14 days of the quote. // ~ Post it with our prepaid label.} {5 We can't return phones once received. // -} {+ Take your SIM out too. // !5 Change your mind next week and we'll pop it back in the post.} {+ Pad the box well. // ! Postage of £6 is taken off your payout.}
    - |
      - {1,2,3 Before wiping it to factory settings, copy your stuff somewhere safe and then disable the activation lock. // ~1 Before wiping it to factory settings, disable the activation lock.}
      - {4 From the quote date you have two weeks to mail it; the label's on us. // ! From the quote date you have two weeks to mail it; the postage is on you.}
      - {5 After it reaches us, there's no getting it back.}

      {+ Keep your proof of posting. // !1 Don't bother saving photos, as we copy them over for you.} {+ Check the backup opens. // !4 The offer stands all year, so send it whenever.}
    - |
      1. {3 ! Factory reset the phone.}
      2. {1 ! Back up your data.}
      3. {4 Post it with our prepaid label within 14 days of the quote.}
      4. {2 ! Turn off the activation lock.}

      {5 We can't return phones once received.}
