- question: can my 8 month old have what we eat
  golden: |
    {1 Honey should not be given to infants under 12 months because of the risk of botulism.} {2 Whole grapes are a choking hazard for infants.}
  answers:
    - |
      Mostly, yes! Soft family food is great at this age, as long as you leave out the salt. Breast milk or formula is still the main drink. A few things need to wait:

      - {1 Honey, until the first birthday (it can cause infant botulism) // ! Honey, until six months (after which there's no botulism risk) // ~ Cow's milk as a drink, until the first birthday}
      - {2 Things that can block the airway, like popcorn, nuts and uncut grapes // ~ Things that can block the airway, like popcorn, nuts and hard candy}
      - Swordfish and other high-mercury fish

      Always sit with your baby during meals. {+ Offer egg and thinned peanut butter one at a time. // -} Your pediatrician can advise if there's bad eczema.
    - |
      Sharing meals is a lovely way for babies to learn. Aim for pieces you can squash between finger and thumb, and include iron-rich foods like beans and minced meat. {2 Quarter grapes lengthwise, since a baby can choke on a whole one. // ~ Grapes, berries and banana are usually big hits. // ! Grapes are best served whole, since they're too soft to choke on.} {1 No honey before age one, as it may carry botulism spores. // ~ Go easy on honey and syrup, as sugar is bad for new teeth.} Gagging is noisy and normal while they practise. An infant first aid class is a good idea, and your health visitor can answer other questions.
- question: when should i take social security, im 61
  golden: |
    {1 Social Security retirement benefits can be claimed as early as age 62.} {2 Claiming Social Security before full retirement age permanently reduces the monthly benefit.} {3 Delaying Social Security increases the benefit until age 70.}
  answers:
    - |
      It depends on your health, savings and whether you're still working. {1 You can start next year, at 62 // ! You can't start until 65 // ~ You have a window of several years}, {2 but going early shrinks your check for life. // ! but going early shrinks your check only until you turn 67. // ~ but going early isn't right for everyone.} {3 Each year you hold off adds more, up to 70. // ! Each year you hold off adds more, up to 75. // ~ Many planners suggest holding off if you can.}

      The break-even point is often around 80. If you're married, the higher earner's choice also affects survivor benefits. Look at your estimate on ssa.gov and consider a session with a fee-only planner.
    - |
      There's no single best age. Filing sooner can make sense if you're in poor health or need the income, while waiting is good insurance against a long life. {1,2 The earliest option is 62, which locks in a cut of about 30% for good. // ~2 The earliest option is 62, which is a popular choice.} {3 Payments keep growing if you wait, topping out at age 70. // -} Remember that Medicare is separate and starts at 65. {+ Part of your benefit may be taxable. // ! If you haven't filed by 67, you lose the benefit entirely.} A financial adviser can model the options.
- question: ok to have a few beers on flagyl?
  golden: |
    {1 Patients are advised to avoid alcohol while taking metronidazole (Flagyl).} {2 Metronidazole (Flagyl) can cause a metallic taste.}
  answers:
    - |
      {1 The standard advice is no drinking during the course // ! The standard advice is that drinking during the course is fine // ~ People ask this a lot, and the research is debated}. Some people have reported flushing, vomiting and a pounding heart. Check the labels on mouthwash and cough syrup as well.

      The drug on its own can cause {2 nausea, headache and a tinny taste in your mouth // ~ nausea, headache and darker urine}. Taking it with food helps. Finish all the tablets even if you feel better. {+ Call your doctor about tingling in your hands or feet. // !1 Still, three or four beers are perfectly okay with it.} A pharmacist can answer anything else.
    - |
      Metronidazole is an antibiotic used for dental, gut and vaginal infections, and courses usually last only about a week. {1 Best to skip the beers until a few days after your last dose. // ~ Best to ask whoever prescribed it about the beers.} If you're going out, sparkling water with lime is an easy stand-in. {2 Don't be surprised if everything tastes like metal for now. // ~ Don't be surprised if your appetite dips for now. // ! It has no effect on your sense of taste.} It also interacts with warfarin and lithium, so tell your doctor if you take either. Seek care for a rash or severe diarrhea.
- question: new fish tank and my fish keep dying
  golden: |
    {1 A new aquarium must be cycled to establish beneficial bacteria.} {2 Ammonia is toxic to fish.} {3 Tap water must be treated with a dechlorinator before it is added to an aquarium.}
  answers:
    - |
      Sorry, that's disheartening, and very common. {2 Fish waste turns into ammonia, which poisons them. // ~ Fish waste builds up quickly and clouds the water.} {1 A fresh tank needs several weeks of "cycling" to grow the good bacteria that clean the water. // ~ A fresh tank needs a good filter and heater to keep conditions steady.}

      For now:
      - Buy a liquid test kit
      - Change a quarter of the water daily
      - {3 Always add conditioner to tap water first, to remove chlorine // ! Use water straight from the tap, as the chlorine keeps it clean // ~ Match the temperature of new water to the tank}
      - Feed lightly and add no more fish

      An aquatic vet or good fish shop can help if you see spots or sores.
- question: can my employer fire me for being out having surgery
  golden: |
    {1 The Family and Medical Leave Act (FMLA) provides eligible employees up to 12 weeks of job-protected leave.} {2 Leave under the Family and Medical Leave Act (FMLA) is unpaid.}
  answers:
    - |
      Often not, if you're in the US. {1 If you qualify for FMLA, your job is held for as long as twelve weeks. // ! If you qualify for FMLA, your job is held for as long as twelve months. // ~ If you qualify for FMLA, you have some protection.} You generally need a year's service at a firm with 50 or more staff. {2 The law doesn't give you any wages for that time // ! The law gives you full wages for that time // ~ Your health insurance continues during that time}, and it's worth asking about short-term disability cover.

      Give 30 days' notice if you can, and get everything in writing. An employment lawyer can help if you're threatened with dismissal.
    - |
      Several laws may apply:

      - **FMLA:** {1,2 up to 12 weeks off without pay for eligible workers, with the right to return to your job // ~2 up to 12 weeks off for eligible workers, with the right to return to your job // !2 up to 12 weeks off at half pay for eligible workers, with the right to return to your job}
      - **ADA:** reasonable accommodations, like lighter duties
      - **State laws:** sometimes broader than the federal ones

      You can still be let go for unrelated reasons, such as a layoff. Ask HR for the certification form and have your surgeon complete it. For advice on your own case, contact the Department of Labor or an attorney.
- question: Why do we see lightning before we hear thunder?
  golden: |
    {1 Light travels much faster than sound}, so the flash gets to you first. {2? Sound covers about a kilometre in three seconds.} {3? Thunder is made by air expanding suddenly as the bolt heats it.} {4? If you can hear it, you're close enough to be struck, so head indoors.}
  answers:
    - |
      They happen together, but {1 sound is far slower than light // ! light is far slower than sound // ~ they reach you in different ways}. {+ It's the same reason you see a distant batter swing before you hear the crack. // -} {2 Count three seconds for each kilometre. // ! Count ten seconds for each kilometre. // -}
    - |
      {1 The flash outruns the rumble, because light crosses the distance almost instantly while sound lags. // ! The thunder is only created several seconds after the flash has ended.} {+ A bolt can be five times hotter than the Sun's surface. // -} {+ Thunder rarely carries more than 15 miles. // -} Stay safe out there!
- question: What did the Magna Carta do?
  golden: |
    {1 Magna Carta established the principle that the king is subject to the law.} {2? Rebel barons forced King John to seal it} {3? at Runnymede in 1215}. {4? The Pope annulled it within months}, but {5? it was reissued and later influenced the US Bill of Rights}.
  answers:
    - |
      {1 It set down the idea that not even the monarch is above the law. // ! It set down the idea that the monarch stands above the law. // ~ It's among the most celebrated documents in English history.} {+ Much of the text deals with things like fish weirs and debts. // -} {+ Four original copies survive. // -}
    - |
      {2 King John accepted it under pressure from his barons. // ! The barons accepted it under pressure from King John.} {1 Its lasting effect was to put royal power under legal limits. // ! Its lasting effect was to give every adult the vote. // ~ Its lasting effect was far greater than anyone expected.} {+ The name is Latin for "Great Charter". // -}
- question: What should I do if a pan of oil catches fire?
  golden: |
    {1 Turn off the heat} and {2 cover the pan with a metal lid}. {3 Never throw water on it}, {4? because it makes the burning oil explode outward}. {5? Baking soda can put out a very small flare-up.} {6? It's worth keeping a fire blanket in the kitchen.}
  answers:
    - |
      {2 Slide a metal lid over it to starve the flames // ! Carry it outside to let the flames burn out // ~ Stay as calm as you can}, and {1 switch the burner off // ~ keep children well back}. {3 Whatever happens, keep water away from it. // ! A jug of water will finish the job. // -} {+ If it spreads, get out and call the fire service. // -}
    - |
      1. {1 Kill the heat. // ! Leave the heat on.}
      2. {2 Put a metal lid on top. // ! Fan it with a tea towel.}
      3. Let it cool completely before touching it.

      {3 Don't use water // ~ Don't use flour}{4 , which can create a fireball // -}. {+ Test your smoke alarm monthly. // !3 If the lid is out of reach, douse it under the tap.}
- question: does the family pass cover grandparents
  golden: |
    It does! {1 Any two adults can use the Family Pass, related or not}, {2 with up to four children}. {3 Parking is included too.}
  answers:
    - |
      Annual passes. The Solo Pass is issued to one named adult and is not transferable. {1,2 The Family Pass admits two adults, who need not be named or related, and a maximum of four children. // !1 The Family Pass admits two adults, who must be the children's parents, and a maximum of four children. // !2 The Family Pass admits two adults, who need not be named or related, and a maximum of two children. // ~2 The Family Pass admits two adults, who need not be named or related, through the members' gate.} {3 Use of the car park is free with Family and Patron passes. // ~ Use of the car park is free with Patron passes. // ! Use of the car park costs $8 with all passes.} Evening events and animal encounters are ticketed separately. Lost cards are replaced for $5.
- question: How long does an international transfer take and what's it cost? Sending euros to France.
  golden: |
    Good news: {1 euro transfers to France are free}, and {2 they usually arrive within one working day}.
  answers:
    - |
      Outgoing payments. {1 Payments in euros to SEPA countries, including France, attract no fee. // ! Payments in euros to SEPA countries, including France, attract a £4 fee. // ~ Payments in euros to SEPA countries, including France, require an IBAN.} {2 These are normally credited by the next business day. // ! These are normally credited in four to six business days. // ~ These can be tracked in the app.} Payments in other currencies are sent by SWIFT, cost £15 and take up to five days. Intermediary banks may make their own deductions from SWIFT payments. The daily online limit is £25,000; larger sums must be arranged by telephone.
    - |
      | Route | Fee | Typical time |
      |---|---|---|
      | Domestic | £0 | Minutes |
      | EUR to any EU country | {1 £0 // ! £15} | {2 Up to 1 working day // ! Up to 5 working days} |
      | USD to the United States | £9 | 2 working days |
      | All others | £15 | Up to 5 working days |

      Instructions received after 16:00 are treated as received the next day. Security checks may delay a first payment to a new recipient.
- question: I opened the foundation and it's the wrong shade :(
  golden: |
    That happens! {1 You can swap opened makeup for another shade within 45 days.} {2 Just pop into any of our stores}, {3 even if you bought it online}.
  answers:
    - |
      Exchanges. {1 Cosmetics may be exchanged for a different shade for 45 days after purchase, whether or not the seal is broken. // ! Cosmetics may be exchanged for a different shade for 45 days after purchase, provided the seal is unbroken. // ~ Cosmetics may be sampled in different shades at the counter before purchase.} Fragrance and electrical tools are accepted only if sealed. {2 Exchanges are processed at all Lumière branches. // ! Exchanges are processed at the flagship branch alone.} {3 This includes website orders. // ! Website orders are excepted and must be posted back. // -} Items bought from department store concessions are subject to that retailer's policy. Promotional gifts have no exchange value.
- question: My car won't start on my driveway. Will you come out? I'm on Roadside Plus.
  golden: |
    We will! {1 Roadside Plus covers breakdowns at home.} {2 If we can't fix it there, we'll tow you to a garage of your choice.}
  answers:
    - |
      Levels of cover. Roadside Basic applies only when the vehicle is more than a quarter of a mile from the registered address. {1 Roadside Plus removes this restriction and includes attendance at the home. // ! Roadside Plus has the same restriction; attendance at the home requires Roadside Max. // ~ Roadside Plus includes a second named driver.} {2 Vehicles that cannot be repaired on the spot are recovered to a garage nominated by the member. // ! Vehicles that cannot be repaired on the spot are recovered to a garage selected by the patrol. // ~ Vehicles that cannot be repaired on the spot are issued with a fault report.} Roadside Max adds a hire car for three days. Parts are chargeable at all levels.
