- question: What should I avoid after my tooth extraction?
  golden: |
    {1 Don't rinse or spit for the first 24 hours.} {2 Avoid straws and smoking for three days}, {3? because suction can dislodge the clot}. {4 Take paracetamol for pain, but not aspirin.} {5 Call us if bleeding lasts more than four hours.}
  answers:
    - |
      {1 Don't rinse or spit for 24 hours. // ! Rinse and spit often for 24 hours.} {2 Avoid straws and smoking for three days. // ~ Avoid smoking for three days.} {+ Yoghurt from a spoon makes an easy supper. // !2 Sipping a milkshake through a straw tonight makes an easy supper.} {4 For pain take paracetamol, not aspirin. // ! For pain take aspirin, not paracetamol.} {5 Call us if bleeding goes on over four hours. // -} {+ Some swelling is normal. // !1 A good swish of mouthwash this evening will freshen things up.}
    - |
      | When | Advice |
      |---|---|
      | First day and night | {1 No swilling your mouth out, no spitting // ~ Be gentle with your mouth} |
      | First 72 hours | {2 No cigarettes or drinking straws // ! Cigarettes are OK, drinking straws aren't} |
      | If it hurts | {4 Use paracetamol and stay off aspirin // ! Use paracetamol or aspirin} |
      | Still bleeding past four hours | {5 Phone the surgery // ! Wait for it to settle} |

      {+ An extra pillow may help you sleep. // !5 If it's bleeding all day, there's no reason to get in touch.} {+ A cold pack on the cheek is soothing. // ! We'll post you a free cold pack.}
- question: How does overtime pay work at the warehouse?
  golden: |
    Here's the short version:
    - {1 Hours over 40 a week are paid at 1.5 times your rate.}
    - {2 Public holidays are paid double.}
    - {3 Overtime must be approved in advance by the shift lead}, {4 except during a declared emergency}.

    {5? It appears as a separate line on your payslip.} Anything else I can help with?
  answers:
    - |
      - {1 Hours over 40 a week pay 1.5 times your rate. // ~ Extra hours pay a higher rate.}
      - {2 Public holidays pay double. // ! Sundays pay double, public holidays the normal rate.}
      - {3,4 The shift lead must approve overtime in advance, except in a declared emergency. // ~4 The shift lead must approve overtime in advance. // !4 The shift lead must approve overtime in advance, including in a declared emergency.}

      {+ It's wise to keep your own log of hours. // !3 On an ordinary busy night, just stay on and mention it the next day.} {+ Payroll can answer other questions. // ! You also get a $15 dinner voucher each time.}
    - |
      {3 Get your shift lead's go-ahead before working extra; // ! Get a teammate's go-ahead before working extra;} {4 that's waived only when an emergency has been declared. // ! that's waived whenever orders are backed up.} {1 Once you pass forty hours in the week you're on time and a half, // ! Once you pass eight hours in the day you're on time and a half,} and {2 a public holiday earns twice the usual.} {+ At $20 an hour, your 41st hour is worth $30. // !1 At $20 an hour, your 41st hour is worth $20.} {+ Check your payslip afterwards. // ! New starters aren't eligible for six months.}
- question: How do I replace the filter in my under-sink unit?
  golden: |
    Easy job! Here's how:
    1. {1 Close the feed valve.}
    2. {2 Open the tap to release the pressure.}
    3. {3 Unscrew the housing and swap the cartridge.}
    4. {4 Reopen the valve and flush for five minutes before drinking.}

    {5? Black specks at first are just carbon dust.} Good luck!
  answers:
    - |
      1. {1 Close the feed valve. // ! Open the feed valve fully.}
      2. {2 Open the tap to release pressure. // ~ Check the tap.}
      3. {3 Unscrew the housing and swap the cartridge.} {+ A towel underneath catches drips. // !1 The supply can stay running while you do this.}
      4. {4 Reopen the valve and flush for five minutes before drinking. // ~ Reopen the valve.}

      {+ Jot the date on the housing. // !4 The very first glass is the freshest, so drink up.}
    - |
      {1,2 Before the housing comes off, shut the water supply and then run the faucet until the pressure's gone. // ~2 Before the housing comes off, shut the water supply.} {3 Now twist it loose and put a fresh cartridge in place of the old. // ! Now twist it loose, rinse the old cartridge and put it back.} {+ Look over the O-ring while it's open. // ! Doing this yourself ends the warranty.} {4 Don't drink any until the supply is back on and has run through for five minutes. // ! You can drink it once the supply is back on and has run through for five seconds.} {+ The flush water is fine for plants. // ! Your next cartridge ships free.}
    - |
      Start by {3 ! unscrewing the housing and swapping the cartridge}. Next, {1 ! close the feed valve} and {2 ! open the tap to release the pressure}. Finally, {4 reopen the valve and flush for five minutes before drinking}.
- question: Can I return a mattress?
  golden: |
    {1 You can return it within 100 nights}, {2 as long as you have slept on it for at least 30}. {3 Collection is free, except on the islands, where it costs £40.} {4 The refund goes to your original payment method.}
  answers:
    - |
      {1,2 You can return it within 100 nights, once you've slept on it for at least 30. // ~2 You can return it within 100 nights. // !2 You can return it within 100 nights, if you've slept on it for at most 30.} {3 Collection is free, apart from the islands, where it's £40. // ~ Collection is free.} {4 We refund your original payment method. // ! We refund you in store credit.} {+ New foam can take time to get used to. // !2 Hate it after the first weekend? We'll fetch it straight away.} {+ Have your order number handy. // ! It must be in its original box.}
    - |
      - **Window:** {1 the trial ends after night 100 // ! the trial begins after night 100}
      - **Minimum:** {2 give it a go for 30 nights first // ~ give it a fair go first}
      - **Pickup:** {3 £0 on the mainland, £40 for island addresses // ! £40 on the mainland, £0 for island addresses}
      - **Money:** {4 sent back the way you paid // -}

      {+ Please strip the bedding before we come. // ! A 10% cleaning deduction applies.} {+ Night 60, say, would be fine. // !1 Six months in, say, would be fine.}
- question: May I accept a gift from a supplier?
  golden: |
    {1 You may keep gifts worth under $50}, {2 unless the supplier is in an active tender}. {3 Cash and gift cards must always be refused.} {4 Log every gift in the register within five days.} {5? Compliance reviews it quarterly.}
  answers:
    - |
      {1,2 You may keep gifts under $50 unless the supplier is in an active tender. // ~2 You may keep gifts under $50. // !2 You may keep gifts under $50 provided the supplier is in an active tender.} {3 Always refuse cash and gift cards. // ~ Always refuse cash.} {4 Log each gift in the register within five days. // ! The supplier logs each gift in the register within five days.} {+ A polite thank-you note is fine either way. // !3 A $20 Starbucks card is small enough to pocket.} {+ Ask Compliance when in doubt. // ! You're limited to two gifts a year.}
    - |
      **OK:** {1 presents below fifty dollars in value. // ! presents of fifty dollars or more in value.}

      **Not OK:** {3 money or gift cards of any amount, // ! money or gift cards above ten dollars,} and {2 anything from a vendor currently bidding for our business. // ! anything from a vendor based overseas.}

      {4 Whatever you receive, you've five days to record it in the register. // ~ Whatever you receive, record it in the register.} {+ That goes for a box of chocolates too. // !4 Little things like chocolates needn't be written down.} {+ Sharing treats with the team is a nice touch. // ! If you decline one, the company pays you its value.}
- question: How do I use my steroid inhaler with a spacer?
  golden: |
    {1 Shake the inhaler and fit it to the spacer.} {2 Breathe out fully}, {3 then press once and inhale slowly}. {4 Hold your breath for ten seconds.} {5 Rinse your mouth afterwards} {6? to prevent thrush}.
  answers:
    - |
      {1 Shake the inhaler and attach it to the spacer. // ~ Attach the inhaler to the spacer.} {2 Breathe out fully,} {3 then press once and inhale slowly. // ! then press once and inhale sharply.} {4 Hold your breath for ten seconds. // ~ Pause briefly.} {5 Rinse your mouth afterwards. // ! Rinse your mouth beforehand.} {+ Sitting upright helps. // !3 Loading three puffs at once saves time.} {+ Your nurse can check your technique. // ! Spacers are replaced free every month.}
    - |
      - {1 Slot the puffer into the chamber, having given it a good shake.}
      - {2,3 Before releasing a single puff and drawing it in gently, empty your lungs. // !2 Before releasing a single puff and drawing it in gently, fill your lungs.}
      - {4 Keep it in for a count of ten seconds. // ! Blow it straight back out.}
      - {5 Finish by swilling water round your mouth. // ! Finish by swilling water round the canister.}

      {+ Keep your lips sealed round the mouthpiece. // !3 One quick, hard gasp gets it deepest.} {+ Put the cap back on for storage. // !5 With a chamber there's no point washing your mouth out.}
    - |
      1. {5 ! Rinse your mouth.}
      2. {1 Shake the inhaler and fit it to the spacer.}
      3. {3 ! Press once and inhale slowly.}
      4. {2 ! Breathe out fully.}
      5. {4 ! Hold your breath for ten seconds.}
- question: What does roaming cost on my plan?
  golden: |
    Glad you asked before flying!

    | Zone | Cost |
    |---|---|
    | EU | {1 Included, up to 12 GB a month} |
    | USA and Canada | {2 €5 a day, only on days you use the phone} |

    {3 Ships and aircraft are not covered.} {4 Switch roaming on in the app before you leave.} {5? We text you on arrival.} Have a great trip!
  answers:
    - |
      {1 EU roaming is included up to 12 GB a month. // ~ EU roaming is included.} {2 The USA and Canada cost €5 a day, only on days you use the phone. // ! The USA and Canada cost €5 a day, whether or not you use the phone.} {3 Ships and aircraft aren't covered. // -} {4 Turn roaming on in the app before leaving.} {+ Hotel Wi-Fi will stretch your data. // !3 Stream away on the cruise, it's all part of the same deal.} {+ Offline maps are handy too. // ! Activation is a one-time €10.}
    - |
      {4 Enable it in our app while you're still at home. // ! It enables itself when you land.} After that:
      - {1 Within the European Union your first 12 GB each month cost nothing extra. // ! Within the European Union your first 12 GB each week cost nothing extra.}
      - {2 In Canada or the States, each day of use is five euros; idle days are free. // ! In Mexico or Brazil, each day of use is five euros; idle days are free.}
      - {3 None of this applies at sea or in the air. // ~ None of this applies at sea.}

      {+ Four days of use in Boston would be €20. // !2 A week of daily use in Boston would be €5 in all.} {+ Bon voyage! // ! Unused gigabytes are credited to your bill.}
- question: Can I have a pet in my apartment?
  golden: |
    {1 You may keep up to two cats or dogs, each under 40 pounds.} {2 There is a refundable $300 deposit}, {3 which is waived for assistance animals}. {4 Register the pet with the office before it moves in.}
  answers:
    - |
      {1 You may keep up to two cats or dogs under 40 pounds each. // ~ You may keep up to two cats or dogs.} {2 There's a refundable $300 deposit, // ! There's a non-refundable $300 deposit,} {3 waived for assistance animals. // ! halved for assistance animals.} {4 Register with the office before the pet moves in.} {+ There's a nice park nearby for walks. // ! Pet rent of $35 is added monthly.} {+ A beagle would usually fit the bill. // !1 Your 90-pound Rottweiler will be very welcome.}
    - |
      Yes! The rules:
      1. {4 The office needs your animal on file ahead of its arrival. // ! The office needs your animal on file within a month of its arrival.}
      2. {1 Two at most, feline or canine, and neither may reach 40 lb. // ! Two at most, feline or canine, and under 40 lb combined.}
      3. {2,3 You put down $300, which you can get back, unless it's an assistance animal, where nothing is due. // ~3 You put down $300, which you can get back.}

      {+ Keep the receipt for your records. // !3 Guide dog owners pay that same amount at signing.} {+ We look forward to meeting them. // ! Cats have to be declawed.}
- question: How do I close the till at the end of the night?
  golden: |
    Sure, here's the closing routine:
    1. {1 Lock the front door.}
    2. {2 Settle all open tabs.}
    3. {3 Print the Z report}, {4? which resets the day's totals}.
    4. {5 Count the cash with a second person present.}
    5. {6 Leave £150 in the drawer and put the rest in the safe.}

    Have a good night!
  answers:
    - |
      {1 Lock the front door, // ! Prop open the front door,} {2 settle all open tabs} and {3 then print the Z report. // ! then print the X report.} {5 Count the cash with a second person present. // ~ Count the cash.} {6 Leave £150 in the drawer and put the rest in the safe. // ! Put £150 in the safe and leave the rest in the drawer.} {+ Sorting notes first speeds things up. // !5 If everyone's gone home, totting it up solo is fine.} {+ Wipe the screen down too. // ! Any shortfall comes out of your wages.}
    - |
      - {1 Nothing starts until the main entrance is locked.}
      - {2,3 Run the Z report, but only after every tab has been closed out. // !2 Run the Z report, and afterwards close out every tab.}
      - {5 Have a colleague witness the cash count. // ! Do the cash count in private.}
      - {6 Everything but a £150 float goes to the safe. // ~ Most of it goes to the safe.}

      {+ With £900 in the drawer, that's £750 to lock away. // !6 The drawer should be completely empty when you leave.} {+ Check there's paper in the printer. // !2 Regulars' bills can stay open till tomorrow.}
    - |
      1. {3 ! Print the Z report.}
      2. {2 ! Settle all open tabs.}
      3. {5 Count the cash with a second person present.}
      4. {6 Leave £150 in the drawer and put the rest in the safe.}
      5. {1 ! Lock the front door.}
- question: Will the company pay for my evening course?
  golden: |
    {1 We reimburse 75% of tuition, up to $3,000 a year}, {2 if you earn a B or better}. {3 Get HR approval before you enrol.} {4 You must repay it if you resign within 12 months.} {5 Books are not covered.}
  answers:
    - |
      {1,2 We reimburse 75% of tuition up to $3,000 a year if you earn a B or better. // ~2 We reimburse 75% of tuition up to $3,000 a year. // ~1 We reimburse 75% of tuition if you earn a B or better.} {3 Get HR approval before enrolling. // ! Get HR approval after enrolling.} {4 You repay it if you resign within 12 months.} {5 Books aren't covered. // ! Books are covered too.} {+ The library may have the set texts. // !5 Add your textbook receipts to the claim to get that money back.} {+ Good luck with your studies! // ! You also get five paid study days.}
    - |
      **What you get:** {1 three quarters of the fees back, capped at $3,000 annually, // ! all of the fees back, capped at $3,000 annually,} {5 with textbooks at your own expense.}

      **The strings:** {3 HR signs off first, then you sign up. // ~ HR is involved.} {2 Grades below B don't qualify. // ! Any passing grade qualifies.} {4 Quit inside a year and you owe the money back. // ! Get laid off inside a year and you owe the money back, but not if you quit.}

      {+ On a $2,000 course, that's $1,500 from us. // !4 Once it's paid it's yours for good, wherever your career takes you.} {+ Keep a copy of your transcript. // ! Only state universities are eligible.}
- question: My child has a fever. When can she go back to daycare?
  golden: |
    {1 She can return after 24 hours without fever}, {2 provided she has had no fever-reducing medicine in that time}. {3 If she was also vomiting, wait 48 hours from the last episode.} {4 Sick days are still billed.}
  answers:
    - |
      {1,2 She can return after 24 hours fever-free without fever-reducing medicine. // ~2 She can return after 24 hours fever-free. // !2 She can return after 24 hours fever-free, with or without fever-reducing medicine.} {3 If she vomited too, wait 48 hours from the last episode. // ! If she vomited too, wait 48 hours from the first episode.} {4 Sick days are still billed. // -} {+ Plenty of fluids and rest will help. // !2 A dose of Tylenol at breakfast will get her through drop-off.} {+ We hope she's better soon. // !4 We'll take the missed days off your invoice.}
    - |
      Poor thing!
      - {1 Her temperature needs to have been normal for a full day and night, // ~ Her temperature needs to be normal,} {2 unaided by any drugs to bring it down.}
      - {3 Been throwing up? Then it's two clear days since it last happened. // ! Been throwing up? Then it's the same single day.}
      - {4 Fees run as usual while she's home. // ! Fees are paused while she's home.}

      {+ Her teachers would love an update. // ! Bring a pediatrician's letter or we can't admit her.} {+ Call her doctor if you're worried. // !1 If she's hot tonight but cool by morning, bring her along.}
- question: How do I jump-start my van?
  golden: |
    {1 With both engines off, clip the red lead to the flat battery's positive terminal, then the donor's.} {2 Clip the black lead to the donor's negative}, {3 and last to bare metal on your van, away from the battery}. {4 Then start the donor, followed by the van.}
  answers:
    - |
      1. {1 With both engines off, clip red to the flat battery's positive, then the donor's. // ~ Clip red to the flat battery's positive, then the donor's.}
      2. {2 Clip black to the donor's negative. // ! Clip black to the donor's positive.}
      3. {3 Clip its other end to bare metal on the van, away from the battery. // ! Clip its other end to the van's negative terminal.}
      4. {4 Start the donor, then the van.}

      {+ Don't let the clamps touch. // !1 Having the other car idling as you hook up speeds things along.} {+ A decent drive afterwards helps recharge it. // ! We'll replace the battery free if this fails.}
    - |
      {1 Switch off both vehicles and join the two + posts with the red cable, dead one first. // ! Switch off both vehicles and join the dead + post to the good − post with the red cable.} {2,3 The final connection is black to unpainted metal on the van, well clear of its battery, once that cable's other end is on the good battery's − post.} {+ An engine bolt often works well. // !3 The dead battery's own minus post is the handiest spot for it.} {4 Before turning the van's key, get the helper vehicle running. // ! After turning the van's key, get the helper vehicle running.} {+ Set both handbrakes as well. // ! You must report each jump-start to us within a day.}
    - |
      {4 ! Start the donor, followed by the van.} Then {3 ! clip the black lead to bare metal on the van} and {2 to the donor's negative}. Last, {1 ! clip the red lead to the flat battery's positive terminal and the donor's}.
