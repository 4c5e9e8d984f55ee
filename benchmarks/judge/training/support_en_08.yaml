- question: Can I fly while pregnant?
  golden: |
    Congratulations! Our rules depend on how far along you'll be on the day of travel:

    - **Before 28 weeks:** {1 no paperwork is needed.}
    - **28 to 36 weeks:** {2 bring a fit-to-fly letter from your doctor or midwife}, {3 dated within ten days of the flight}.
    - **After 36 weeks:** {4 we can't carry you.}

    {5 With twins, the limit is 32 weeks.} {6? An aisle seat makes it easier to stretch your legs}, and {7? our crew will happily keep your water topped up}. Wishing you a comfortable journey with Solway Air!
  answers:
    - |
      {4,5 Yes, until week 36, or week 32 if you're expecting two. // !5 Yes, until week 36, whether you're expecting one or two. // ~5 Yes, until week 36.} {1 Earlier than 28 weeks, you can simply turn up without any documents about it. // ! Earlier than 28 weeks, you'll need to show your scan report. // -} {2,3 From 28 weeks on, a midwife or doctor has to confirm in writing that you're fit to travel, no more than ten days beforehand. // !3 From 28 weeks on, a midwife or doctor has to confirm in writing that you're fit to travel, at least ten days beforehand. // !2 From 28 weeks on, you sign your own declaration that you're fit to travel, no more than ten days beforehand.} {+ Remember to count the weeks for your return too. // ! Expectant mothers get extra legroom free.}
    - |
      | Stage | Rule |
      |---|---|
      | Under 28 weeks | {1 No documents // ! Doctor's letter} |
      | 28–36 weeks | {2 Fit-to-fly letter (doctor or midwife) // ~ Some paperwork}, {3 10 days old at most // ! 30 days old at most} |
      | Over 36 weeks | {4 Can't fly // ! Can fly with a companion} |
      | Twins | {5 Cut-off is 32 weeks // ! Cut-off is 38 weeks} |

      {6 Consider sitting on the aisle. // -} {+ Check that your travel insurance covers pregnancy. // !4 Short flights are fine right up to your due date.}
- question: Tracking says delivered but I don't have my parcel.
  golden: |
    {1 The driver left it with your neighbour at number 27} {2 at 2:10 pm today}. {3 If they don't have it, tell us within seven days} and {4 we will resend the order or refund you, whichever you prefer}.
  answers:
    - |
      {1,2 Try next door: number 27 took it in at ten past two this afternoon. // !1 Try your recycling bin: the driver put it there at ten past two this afternoon. // !2 Try next door: number 27 took it in at ten past two yesterday.} {3 No luck? Come back to us inside a week. // ! No luck? Wait at least a week, then come back to us. // ~ No luck? Come back to us.} {4 You can then choose between your money back and a fresh parcel. // ! You'll then get both your money back and a fresh parcel. // ! We'll then choose for you between your money back and a fresh parcel.} {+ There may be a card through your letterbox. // ! We'd need a crime reference number first.}
    - |
      **Left with:** {1 neighbour, no. 27 // ! neighbour, no. 72 // ~ someone nearby}
      **Time:** {2 14:10 today // ! 10:14 today}

      If it isn't there, {3 report it to us within 7 days // ! report it to the courier, not us, within 7 days} for {4 a resend or a refund, your choice // ! store credit // ~ further help}. {+ Sorry for the worry. // ! Resending costs £3.50.}
    - |
      {1 ! Your parcel is still on the van, and the scan was made in error.} {2 ! It should reach you by 2:10 pm tomorrow.} Thanks for your patience!
- question: How do I increase my credit card limit?
  golden: |
    {1 You can ask for an increase in the app under Manage Card.} {2 You must have had the card for six months} and {3 missed no payments in that time}. {4 Asking does not affect your credit score.}
  answers:
    - |
      {1 Put in a request from the app's Manage Card screen. // ! Put in a request at any of our cash machines. // ~ Put in a request with us.} {2,3 We'll consider it once you're half a year in, with every payment made along the way. // !3 We'll consider it once you're half a year in, with no more than two payments missed. // ~3 We'll consider it once you're half a year in.} {4 Your credit rating won't be touched by the request. // ! Your credit rating may dip because of the request. // -} {+ Think about whether the repayments would be comfortable. // ! Your limit will then be doubled.}
    - |
      Where: {1 app > Manage Card // ! app > Statements}

      You'll need:
      - {2 6 months with the card // ! 16 months with the card}
      - {3 no missed payments during those months // ! a zero balance during those months // ~ a decent record}

      {4 No impact on your credit score. // ~ Credit scores depend on many things.} {+ Approval isn't guaranteed. // ! Each request costs $5.}
- question: Is the spa open to hotel guests?
  golden: |
    It certainly is, and you've picked a lovely time to visit! {1 The pool and sauna are free for guests}, {2 daily from 7 am to 9 pm}.

    - {3 Treatments cost extra} and {4 must be booked at the spa desk}.
    - {5 Under-16s may use the pool until 5 pm, with an adult.}
    - {6 The sauna is for adults only.}

    {7? Robes and slippers are in your wardrobe.} {8? Our hot stone massage is a real guest favourite}, and {9? the pool is quietest around lunchtime}. Enjoy unwinding at Thornleigh Manor!
  answers:
    - |
      {1,2 Swimming and the sauna come with your room, every day from seven in the morning to nine at night. // !1 Swimming and the sauna are £15 a visit, every day from seven in the morning to nine at night. // !2 Swimming and the sauna come with your room, on weekdays only from seven in the morning to nine at night.} {3,4 For a treatment, reserve at the spa desk; those are charged separately. // !3 For a treatment, reserve at the spa desk; those come with your room too. // ~4 Treatments are charged separately.} {5 Accompanied children below 16 can swim up to 5 pm // ! Accompanied children below 16 can swim after 5 pm // ~ Children can swim at certain times}, {6 but no children may go in the sauna // ! and they may go in the sauna as well}. {+ Do drink plenty of water. // ! Towels are £3 to hire.}
    - |
      **Pool and sauna:** {1 complimentary // ~ available}, {2 07:00–21:00 daily // ! 09:00–19:00 daily}
      **Treatments:** {3 extra charge // ! one free per guest}; {4 book at the spa desk // ! walk in, no booking}
      **Under 16:** {5 pool until 17:00, adult required // ! pool until 17:00, no adult required}
      **Sauna age limit:** {6 adults only // ! 12 and over}

      {7 You'll find a robe and slippers in the wardrobe. // -} {+ Weekend treatments can fill up fast. // !1 Guests do need to buy a day pass for the pool.}
- question: My power is out. When will it be back?
  golden: |
    {1 A fallen tree has cut power to your street.} {2 We expect to restore it by 11 pm.} {3 Stay at least ten metres from any fallen cables.} {4 If you rely on medical equipment, call 105 now.}
  answers:
    - |
      {2 The lights should be on again by eleven tonight. // ! The lights should be on again by eleven tomorrow morning. // ~ We're working as fast as we can.} {1 Your road lost supply when a tree came down. // ! Your road lost supply when a substation flooded. // -} {3 If you see a wire on the ground, don't go within ten metres of it. // ! If you see a wire on the ground, move it aside with a dry stick.} {4 Anyone who depends on a medical device should ring 105 immediately. // ! Anyone who depends on a medical device should ring 105 if it's still off tomorrow. // -} {+ Keep the freezer shut to protect your food. // ! You'll get £75 for each hour without power.}
    - |
      - Cause: {1 fallen tree // ! planned works}
      - Back by: {2 23:00 (estimate) // ! 21:00 (estimate)}
      - Downed cables: {3 keep 10 m away or more // ! keep 1 m away or more // ~ take care}
      - On medical equipment? {4 Call 105 now. // ~ Make your own arrangements.}

      {+ Torches are safer than candles. // !2 Don't expect anything before the weekend, though.}
- question: How do I apply for a primary school place?
  golden: |
    Hello, and what an exciting step! {1 Apply through the Ashcombe admissions portal by **15 January**.}

    - {2 You can list up to four schools, in order of preference.}
    - {3 You must apply even if your child attends the school's nursery.}
    - {4 Late applications are handled after all on-time ones.}

    {5 Offers are emailed on 16 April.} {6? Last year nine in ten families got their first choice.} {7? Most schools hold open mornings in the autumn}, {8? which are a great way to get a feel for them}. Good luck!
  answers:
    - |
      {1 Use the Ashcombe admissions portal, and submit no later than January 15th. // ! Write directly to each head teacher, no later than January 15th. // ~ Use the Ashcombe admissions portal.} {4 Miss that date and you go behind everyone who met it. // ! Miss that date and you can't apply at all. // -} {2 Rank as many as four schools. // ! Rank no fewer than four schools.} {3 A nursery place at the school doesn't save you from applying. // ! A nursery place at the school saves you from applying.} {5 You'll hear by email on April 16th. // ! You'll hear by letter on March 1st.} {+ It's sensible to include your nearest school. // ! Siblings are guaranteed a place.}
    - |
      **Key dates**
      - {1 15 January: deadline on the Ashcombe admissions portal // ! 15 January: the Ashcombe admissions portal opens}
      - {5 16 April: offers go out by email // ~ Spring: offers go out}

      **Rules**
      - {2 Up to 4 schools, ranked // ! Up to 6 schools, ranked}
      - {3 Children in the school's nursery must still apply // ! Children in the school's nursery move up automatically}
      - {4 Late forms are dealt with after on-time ones // ! Late forms are treated like on-time ones}

      {7 Try the autumn open mornings. // -} {+ Applying is free. // ! The earlier you submit before the deadline, the higher your priority.}
    - |
      {1 ! Apply through the Ashcombe admissions portal by 16 April}, {2 listing up to four schools in order of preference}. {5 ! Offers are emailed on 15 January.} {3 Nursery pupils must apply too.}
- question: Can I return earrings?
  golden: |
    {1 Earrings can't be returned for a change of mind}, {2? for hygiene reasons}. {3 If they are faulty, we refund them within six months of purchase.}
  answers:
    - |
      {1 Not simply because you've gone off them // ! Yes, even if you've simply gone off them // ~ It's a little complicated}. {3 A defect is another matter: you get your money back for half a year after buying. // ! A defect is another matter: you get a repair, but no money back, for half a year after buying. // ~ A defect is another matter.} {+ Necklaces and bracelets have our usual 28 days. // !1 If the box is still sealed, we'll take back unwanted pairs.}
    - |
      **Unwanted:** {1 no returns // ! returns within 28 days} {2 (hygiene) // -}
      **Faulty:** {3 refunded up to 6 months from purchase // ! refunded up to 6 weeks from purchase // ! not refunded}

      {+ If something's wrong with yours, tell me what happened. // ! Faulty pairs carry a £5 inspection charge.}
- question: What's included in your breakdown cover?
  golden: |
    Thanks for asking! You're on **Roadside Plus**, which gives you:

    - {1 Help anywhere in the UK, including at home}
    - {2 A tow to any garage within 25 miles}
    - {3 Up to five call-outs a year}

    {4 Parts and fuel are at your own cost.} {5 The cover is for your car, whoever is driving it.} {6? Our patrols fix four out of five cars at the roadside}, and {7? flat batteries are the most common problem}. {8? It's worth saving our number in your phone.} Safe travels from all of us at Waymark!
  answers:
    - |
      {1 We'll come out wherever you are in the UK, your own driveway too // ! We'll come out wherever you are in the UK, apart from your own driveway // ! We'll come out wherever you are in Europe, your own driveway too}, {3 as many as five times annually // ! as many times as you need}. {2 If it won't go, we'll haul it to a garage you pick, no more than 25 miles off. // ! If it won't go, we'll haul it to a garage you pick, however far off. // ~ If it won't go, we can move it.} {5 The policy follows the vehicle rather than the person. // ! The policy follows the person rather than the vehicle. // -} {4 You pay for any petrol or spares. // ! We pay for any petrol or spares.} {+ On a motorway, wait behind the barrier. // ! A hire car is included for three days.}
    - |
      Included:
      1. {1 UK-wide assistance, home start too // ~ Assistance when you need it}
      2. {2 Towing to any garage up to 25 miles away // ! Towing to our own garages only, up to 25 miles away}
      3. {3 5 call-outs per year // ! 5 call-outs per month}
      4. {5 Any driver of your car // ! Named drivers only}

      Not included: {4 parts and fuel // ! labour (parts and fuel are free)}.

      {6 Around 80% of cars are fixed on the spot. // -} {+ European cover is sold separately. // ! Each call-out has a £40 excess.}
- question: Can I have a video appointment instead of coming in?
  golden: |
    {1 Follow-up appointments can be held by video, but first visits must be in person.} {2 The fee is the same.} {3 We text you a link 15 minutes before.} {4 You don't need to install anything.}
  answers:
    - |
      {1 If we've seen you before about this, yes; an initial consultation has to be face to face. // ! For an initial consultation, yes; follow-ups have to be face to face. // ~ For some appointments, yes.} {2 It's neither cheaper nor dearer than coming in. // ! It's a bit cheaper than coming in. // -} {3,4 A quarter of an hour ahead you'll get an SMS with the link, and there's no app to download. // !4 A quarter of an hour ahead you'll get an SMS with the link, so download our app first. // !3 A day ahead you'll get an email with the link, and there's no app to download.} {+ Find somewhere quiet with good light. // ! If the call drops, the visit is free.}
    - |
      - {1 Video: follow-ups only. First visit: at the clinic. // ! Video: any appointment, first visits included.}
      - {2 Same price either way. // ! $15 surcharge for video.}
      - {3 Link arrives by text 15 minutes before. // ~ Joining details are provided.}
      - {4 Nothing to install. // ! Browser plug-in required.}

      {+ Headphones can improve the sound. // !1 New patients are welcome to start by video as well.}
    - |
      {1 ! We see all patients in person and don't offer video.} {2 ~ Our fees are listed on the website.} Would you like me to find you a slot?
- question: When can I upgrade my phone?
  golden: |
    Hi Callum! I've had a look at your account. {1 You can upgrade without a fee from **4 August**}, {2? which is 45 days before your contract ends}.

    **Can't wait?**
    - {3 Upgrading today means paying off the £168 left on your handset.}
    - {4 Trading in your current phone would take £90 off that}, {5 provided the screen isn't cracked}.

    {6 A new 24-month contract starts either way.} {7? New models usually launch in September}, so {8? holding on might give you more choice}. Shall I show you what's available?
  answers:
    - |
      {1 From August 4th it costs nothing to switch handsets. // ! Until August 4th it costs nothing to switch handsets. // ~ Later this summer it gets easier.} {3 To do it now, you'd have to clear the remaining £168. // ! To do it now, we'd write off the remaining £168.} {4,5 Hand in the old one with its screen intact and that drops by £90. // !5 Hand in the old one, cracked screen or not, and that drops by £90. // ~5 Hand in the old one and that drops by £90.} {6 Whenever you do it, you're signing up for two more years. // ! Whenever you do it, your contract end date stays the same. // -} {+ Back up your photos before swapping. // ! You'll get free earbuds with any upgrade.}
    - |
      | When | Cost |
      |---|---|
      | Today | {3 £168 handset balance // ! £186 handset balance} |
      | Today, with trade-in | {4 £90 less // ! £90 more} {5 (uncracked screen only) // ! (original box only, screen may be cracked) // -} |
      | Later | {1 No fee from 4 August // ! No fee from 4 October} |

      {6 Each option begins a new 24-month contract. // ! Each option begins a new 12-month contract. // ~ Terms apply to each option.} {7 September tends to bring new models. // -} {+ Your number won't change. // ! A £25 connection charge applies to each.}
