- question: just got an epipen for my peanut allergy, how does it work
  golden: |
    {1 An epinephrine auto-injector (EpiPen) is injected into the outer thigh.} {2 Emergency medical care is needed after using an epinephrine auto-injector.} {3 Antihistamines are not a substitute for epinephrine in anaphylaxis.}
  answers:
    - |
      It delivers adrenaline, which opens your airways and raises your blood pressure. Use it at the first sign of throat tightness, wheeze or faintness. Pull off the blue cap and {1 push the orange end into the side of your upper leg // ! push the orange end into your upper arm // ~ push the orange end in firmly until it clicks}, holding for three seconds. {2 Then call 911, even if you feel better. // ! If you feel better, there's no need for further care. // ~ Then lie down with your legs raised.}

      {3 Benadryl can't stand in for it in a severe reaction. // ~ Benadryl can help with mild itching.} Carry two, check the expiry date and ask your allergist for a practice device.
    - |
      Things worth memorising:

      - {1 It goes in the outer thigh, through clothes if need be // ~ It can go through clothes if need be}
      - A second dose can follow after five minutes
      - {2 Every use means a trip to the ER // ~ Every use means getting a refill}
      - {3 Allergy pills won't stop anaphylaxis, so don't reach for them instead // ! Allergy pills stop anaphylaxis just as well, so try them first // ~ When in doubt, use it}

      Store it at room temperature rather than in the car. Show friends and coworkers where you keep it, and have your doctor write an action plan.
- question: huge hospital bill i cant pay what now
  golden: |
    {1 Nonprofit hospitals are required to offer financial assistance programs.} {2 Patients can request an itemized bill from a hospital.}
  answers:
    - |
      Don't put it on a credit card yet, as there's often room to bring it down. {2 Ask for a line-by-line breakdown // ~ Compare it with your insurer's statement} and look for duplicates or things you never received. {1 If the hospital is a nonprofit, it has to have a charity care scheme. // ~ If the hospital is a large one, it may have a patient advocate. // ! Nonprofit hospitals have no duty to offer any help with bills.}

      You can also appeal an insurance denial, offer a lump sum for a discount, or set up an interest-free plan. Get any agreement in writing. A nonprofit credit counselor or legal aid office can help.
    - |
      Call the billing office and ask them to put the account on hold while you sort it out. Useful things to request are {2 an itemized statement, the self-pay rate and a payment plan // ~ a supervisor's review, the self-pay rate and a payment plan}. {1 By law, not-for-profit hospitals must provide aid for patients who can't afford care. // ~ Some local charities provide aid for patients who can't afford care.} Check whether you qualify for Medicaid, which can sometimes be backdated. {+ Keep a log of who you spoke to. // ! Any bill unpaid after a year is automatically cancelled.} A medical billing advocate may be worth it for very large sums.
- question: does my dog really need heartworm pills, hes mostly inside
  golden: |
    {1 Heartworm is transmitted by mosquitoes.} {2 Dogs should receive heartworm prevention year-round.} {3 Dogs should be tested for heartworm annually.}
  answers:
    - |
      Yes. {1 It's spread by mosquito bites, and mosquitoes get indoors. // ! It's spread by fleas, and fleas get indoors. // ~ Indoor dogs catch it more often than you'd think.} The worms damage the heart and lungs, and curing them means painful injections and months of crate rest. {2 Vets advise giving the preventive all twelve months // ! Vets advise giving the preventive in summer only // ~ Vets advise giving the preventive on a regular schedule}{3 , with a blood test once a year // ! , with a blood test once every five years // -}.

      Many products also cover intestinal worms, and there's a long-acting shot if he hates chews. If he's missed doses, talk to your vet before restarting.
- question: been told i have high blood pressure, can i fix it without pills
  golden: |
    {1 Reducing sodium intake lowers blood pressure.} {2 Decongestants such as pseudoephedrine (Sudafed) can raise blood pressure.}
  answers:
    - |
      Sometimes, if it's only mildly raised. The changes with the best evidence are {1 eating less salt, losing a few pounds and walking briskly most days // ~ drinking less alcohol, losing a few pounds and walking briskly most days}. Plenty of fruit, vegetables and beans helps too.

      Watch out for things that nudge it up, such as {2 ibuprofen, liquorice and cold remedies containing decongestants // ~ ibuprofen, liquorice and energy drinks}. Buy an upper-arm monitor and keep a log. Give it about three months, then review with your doctor. Needing medicine isn't a failure, since genes play a big part.
    - |
      Lifestyle can do as much as one tablet for some people. {1 Cutting sodium, which hides in bread, deli meat and sauces, can take several points off. // ! Adding sodium, through bread, deli meat and sauces, can take several points off. // ~ Reading food labels is a good habit to get into.} Good sleep matters, so mention any loud snoring. {2 When you have a cold, skip Sudafed, as it can push your numbers higher. // ~ When you have a cold, ask the pharmacist what's suitable. // ! When you have a cold, Sudafed is a good pick, as it brings your numbers down.} Don't stop anything you've been prescribed without advice, and get urgent care for very high readings with chest pain.
- question: friend owes me 2k, only a verbal deal. am i screwed
  golden: |
    {1 Oral contracts are generally enforceable.} {2 Text messages can be used as evidence of a loan.} {3 A lawsuit to collect a debt must be filed within the statute of limitations.}
  answers:
    - |
      Not at all. {1 A spoken agreement is usually legally binding // ! A spoken agreement has no legal force // ~ Handshake deals between friends are very common}; the hard part is showing it wasn't a gift. Useful proof includes {2 bank transfers, texts about paying you back and witnesses // ~ bank transfers, partial repayments and witnesses}.

      Start with a friendly request and offer instalments, then send a formal letter. Small claims court is cheap and designed for sums like this. {3 Don't leave it too long, as you must sue before your state's legal deadline runs out. // ! There's no rush, as there's no deadline for suing. // ~ Don't leave it too long, as memories fade.} A lawyer can give you a quick opinion.
- question: Why do we get goosebumps?
  golden: |
    {1 Goosebumps appear when tiny muscles pull your hairs upright}, {2 in response to cold or strong emotion}. {3? In furrier ancestors, this trapped warm air} and {4? made them look bigger to enemies}. {5? The muscles are called arrector pili.} {6? For us it's mostly a leftover reflex.}
  answers:
    - |
      {2 When you're chilly, scared or deeply moved, // ! When you're overheated or drowsy, // ~ Every so often,} {1 a little muscle at each follicle tightens and stands the hair on end. // ! a little gland at each follicle fills with sweat and swells. // ~ your skin takes on a bumpy look.} {+ The name comes from the look of a plucked goose. // -} {+ You can't normally do it on purpose. // -}
    - |
      {1,2 Low temperatures or intense feelings make minute skin muscles contract, raising the hairs. // ~2 Minute skin muscles contract, raising the hairs.} {4 It once helped animals like us seem larger when threatened. // -} {+ You can see the same thing in a startled cat. // -}
- question: What's the tallest mountain on Earth?
  golden: |
    {1 Mount Everest is the highest mountain above sea level}, {2? at 8,849 metres}. {3? It stands on the border of Nepal and China.} {4? Measured from its base on the sea floor, Mauna Kea is taller.} {5? Hillary and Tenzing first reached the top in 1953.}
  answers:
    - |
      {1 By the usual sea-level measure, it's Everest. // ! By the usual sea-level measure, it's K2. // ~ By the usual sea-level measure, it's in the Himalayas.} {2 The summit is about 29,032 feet up. // ! The summit is about 19,032 feet up. // -} {+ It's still rising by a few millimetres a year. // -} {+ Chimborazo's peak is the farthest from Earth's centre. // -}
    - |
      {1 No peak rises higher above the sea than **Everest**. // ! No peak rises higher above the sea than **Kilimanjaro**.} {+ Nepalis call it Sagarmatha. // -} {4 Hawaii's Mauna Kea wins if you count its underwater part. // -} {+ Most climbers go in May. // -}
- question: How does a rainbow form?
  golden: |
    {1 A rainbow forms when sunlight is refracted and reflected inside raindrops}, {2 which separates it into colours}. {3? You need the Sun behind you to see one.} {4? Red appears on the outside and violet on the inside.} {5? From a plane, it can be a full circle.}
  answers:
    - |
      {1 Sunbeams bend as they enter drops of water and bounce off the back. // ! Sunbeams heat drops of water until they glow. // ~ It takes sunshine and a shower at the same time.} {2 That fans white light out into its different hues. // ! That blends the different hues into white light. // -} {+ A garden hose can make one too. // -} {+ In a double rainbow, the second bow is fainter. // -}
    - |
      Each droplet acts as a tiny prism and mirror, {1,2 bending and reflecting sunlight so that it splits into a spectrum. // !1 bending and reflecting lightning so that it splits into a spectrum.} {3 Stand with your back to the Sun to spot it. // ! Stand facing the Sun to spot it. // -} {+ No two people see exactly the same one. // -}
- question: my flowers showed up wilted
  golden: |
    Oh no, I'm sorry! {1 Our bouquets are guaranteed fresh for seven days}, so {2 we'll send you a new one for free}. {3 We just need a photo.}
  answers:
    - |
      Freshness guarantee. {1 Cut arrangements are warranted to last one week from delivery, and potted plants 30 days. // ! Cut arrangements are warranted to last three days from delivery, and potted plants seven. // ~ Potted plants are warranted to last 30 days from delivery.} {2 Flowers that arrive in poor condition are replaced at no cost. // ! Flowers that arrive in poor condition qualify for 20% off a future order, but are not replaced. // ~ Flowers that arrive in poor condition are reported to the grower.} {3 A photograph is the only evidence required. // ! The flowers must be posted back, as photographs are not accepted. // -} Stems may be substituted according to season. Some varieties are shipped in bud and open over two days.
- question: Do I need to pay to charge my EV in your garage? I have a monthly permit.
  golden: |
    Good news, {1 charging is included with your monthly permit}! {2 Just move your car after four hours} so others get a turn.
  answers:
    - |
      Electric vehicle bays are located on levels 1 and 2. Hourly visitors are billed $0.32 per kWh in addition to parking. {1 Monthly permit holders use the chargers at no further cost. // ! Monthly permit holders are billed a reduced $0.20 per kWh. // ~ Monthly permit holders activate the chargers with their access card.} {2 Occupancy of a charging bay is limited to four hours. // ! Occupancy of a charging bay is unlimited. // ~ Occupancy of a charging bay is monitored by sensors.} Combustion vehicles left in these bays are ticketed. Extension cords and wall outlets may not be used. Faults should be reported by intercom.
    - |
      Permit benefits. The evening permit is valid from 17:00 to 08:00. The monthly permit provides round-the-clock entry, unlimited exits {1 and complimentary EV charging // ~ and complimentary bicycle storage}. Reserved spaces are available for a further $60. {2 Vehicles must vacate a charger after a maximum of 4 hours. // ! Vehicles must vacate a charger after a maximum of 90 minutes. // -} Permits renew on the first of the month, are linked to one licence plate and may not be lent or resold.
- question: Can I switch tutors if we don't click?
  golden: |
    Definitely! {1 You can change tutors whenever you like}, and {2 your unused lessons move over with you}.
  answers:
    - |
      Changing tutor. {1 Students may transfer to a different tutor at any point in a subscription. // ! Students may transfer to a different tutor only at the annual renewal. // ~ Students may leave a review of their tutor at any point in a subscription.} {2 Remaining lesson credits are reassigned to the new tutor. // ! Remaining lesson credits are forfeited. // ~ Lesson notes are shared with the new tutor.} Lessons cancelled with less than 12 hours' notice are counted as taken. Group classes follow a fixed timetable and are billed separately. Tutors set their own availability and may pause bookings during holidays. Payment outside the platform is prohibited.
- question: is my water leak repair on me or on you guys? its under the street
  golden: |
    That one's on us! {1 We fix leaks on pipes under the street at no cost to you.} {2 You can report it any time, day or night.}
  answers:
    - |
      Pipe responsibility. {1 Mains and connections beneath the public road are repaired by Dunmere Water at its own expense. // ! Mains and connections beneath the public road are repaired by Dunmere Water and recharged to the householder. // ~ Mains and connections beneath the public road are inspected by Dunmere Water every five years.} The supply pipe from the boundary to the building, and all internal plumbing, are the property owner's responsibility. Shared supplies are maintained jointly by the households served. {2 The leak line is open 24 hours. // ! The leak line is open 08:00 to 18:00 on weekdays. // ~ The leak line is free to call.} Billing enquiries are handled during office hours.
