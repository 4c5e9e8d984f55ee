- question: does it matter when i take my thyroid pill
  golden: |
    {1 Levothyroxine (Synthroid) should be taken on an empty stomach.} {2 Calcium supplements reduce the absorption of levothyroxine (Synthroid).}
  answers:
    - |
      Yes, and consistency matters most. {1 Levothyroxine is best swallowed with water first thing, 30 to 60 minutes before you eat anything. // ! Levothyroxine is best swallowed in the middle of a full breakfast. // ~ Levothyroxine is best swallowed with water at the same time each day.} Keep it four hours apart from things that stop it getting into your system, such as {2 iron, calcium tablets and antacids // ~ iron, sucralfate and cholestyramine}.

      If you miss a dose, take it when you remember. {+ Biotin can skew your blood tests, so mention it if you use it. // -} Your doctor will usually recheck your TSH about six weeks after any change, so tell them if you alter your routine.
    - |
      It does, because this medicine is a bit picky. Morning and bedtime can both work{1 , provided your stomach is empty // ~ , provided you stick with one // ! , provided your stomach is full}. Coffee can interfere, so wait a while before your first cup. {2 Your body takes up less of it if you have a calcium pill at the same time. // ! Your body takes up more of it if you have a calcium pill at the same time. // ~ Calcium and vitamin D are worth discussing for your bones.} A pill box by the bed makes it easier to remember. Try to stay on the same brand, and ask your pharmacist before adding new supplements. Palpitations or unusual tiredness may mean your dose needs a look.
- question: debt collector keeps calling me about some old bill, can they do that
  golden: |
    {1 A consumer has the right to request validation of a debt from a debt collector.} {2 Making a payment on an old debt can restart the statute of limitations.}
  answers:
    - |
      They can contact you, but there are limits. They can't threaten you, lie or ring before 8 a.m. or after 9 p.m. {1 You're entitled to ask them to prove in writing that you owe it. // ~ You're entitled to ask them to stop calling you at work. // ! You have no right to ask them for proof that you owe it.}

      {2 Be careful about sending even $5, since in many states that resets the clock on their time to sue. // ~ Be careful about sending money, since some callers are scammers. // ! Sending a small amount is safe, since it can never reset the clock on their time to sue.} Log every call. {+ You can report abuse to the CFPB. // ! Each call entitles you to $200 off the balance.} A consumer attorney or legal aid office can help.
    - |
      Old debts get sold on cheaply, and the records are often wrong. A sensible order of steps:

      1. Get the company's name and address.
      2. {1 Use your right to demand debt validation. // ~ Pull your credit reports and look for the account.}
      3. Look up your state's statute of limitations.
      4. {2 Hold off paying until then, as a partial payment may revive an expired debt. // ~ Hold off giving them your bank details over the phone.}

      Never ignore court papers, even if you think the debt is too old, because they could win by default. This isn't legal advice, so speak to a lawyer if you're sued.
- question: my cat keeps going to the litter box but nothing comes out (he's a boy)
  golden: |
    {1 Urethral obstruction in male cats is a life-threatening emergency.}
  answers:
    - |
      Please phone a vet now. {1 Boy cats can get a blockage that stops them peeing, and it can kill within a day or two without emergency care. // ~ Boy cats can get bladder inflammation from stress, and it can be very uncomfortable. // ! Boy cats can get a blockage that stops them peeing, but it isn't dangerous and clears by itself.} Owners often mistake the straining for constipation. Don't press on his belly or give any human painkillers.

      Tell the clinic when he last passed urine and whether he's vomiting or crying. {+ Later on, wet food and a water fountain can help prevent a repeat. // !1 A blocked cat can safely wait until next week, though.} I hope he's feeling better soon.
    - |
      There are a few possible causes:

      - Cystitis, often linked to stress
      - Crystals or bladder stones
      - Constipation
      - {1 A plugged urethra, which in males is a potentially fatal emergency // ~ A urinary infection, which is more likely in older cats}

      You can't tell these apart at home, so he needs to be examined. The vet will feel his bladder and may run urine tests, blood work or an X-ray. Put a towel in the carrier and keep him warm and quiet on the way.
- question: trying for a baby, any vitamins i should be on
  golden: |
    {1 Folic acid taken before conception reduces the risk of neural tube defects.} {2 High doses of vitamin A (retinol) can cause birth defects.}
  answers:
    - |
      How exciting! A basic prenatal covers most needs. {1 The key ingredient is folic acid: starting it before you conceive lowers the chance of spina bifida and similar problems. // ~ The key ingredient is folic acid: 400 micrograms a day is the usual amount. // ! The key ingredient is vitamin C, as folic acid does nothing to prevent spina bifida.} Vitamin D and iodine are useful too, and vegans should add B12.

      More isn't always better. {2 Too much retinol can harm how a baby forms, so skip cod liver oil. // ~ Too much iron can leave you constipated, so don't double up. // ! Too little retinol is the only danger, as large doses can't harm a baby.} Book a preconception visit to go over your medicines and vaccines.
    - |
      Ideally begin about three months ahead.

      | Nutrient | Why it matters |
      |---|---|
      | Folic acid | {1 Taken in advance, it helps prevent defects of the baby's brain and spine // ~ Found in leafy greens and fortified cereal} |
      | Iron | Supports your growing blood volume |
      | DHA | Helps eye development |
      | Vitamin A | {2 Avoid megadoses, which are linked to malformations // ~ Most people get enough from food} |

      {+ Store brands are generally as good as pricey ones. // -} Stopping smoking and alcohol helps both partners. Your midwife or doctor can tailor this to you.
- question: friend wants me to cosign his car loan. bad idea?
  golden: |
    {1 A cosigner is legally responsible for the full loan if the borrower does not pay.} {2 Late payments on a cosigned loan can damage the cosigner's credit score.}
  answers:
    - |
      It's a bigger favour than it sounds. {1 If he stops paying, you're on the hook for every cent. // ! If he stops paying, you're on the hook for half at most. // ~ If he stops paying, things could get awkward between you.} You also wouldn't own the car unless your name is on the title. {2 Any time he's late, your own credit can take the hit. // ! Any time he's late, only his credit takes the hit. // ~ Any time he's late, the lender may add a fee.}

      Alternatives include helping with a down payment, or pointing him to a credit union or a cheaper car. {+ If you go ahead, ask for online access to the account. // ! If you go ahead, you can withdraw at any time with a phone call.} A financial counselor can talk it through.
    - |
      Ask yourself why the lender won't approve him alone. The main risks for you are {1,2 owing the whole balance if he defaults, a lower score if he pays late, and a strained friendship // ~2 owing the whole balance if he defaults, a pile of paperwork, and a strained friendship // ~1 a lower score if he pays late, a pile of paperwork, and a strained friendship}. Getting off the loan later usually means he has to refinance. It's fine to say you have a rule against mixing money and friends. If you're still tempted, read the contract closely and have an adviser look at it.
- question: What causes the tides?
  golden: |
    {1 Tides are caused mainly by the Moon's gravity pulling on the oceans.} {2? The Sun contributes a smaller effect.} {3? Most coasts get two high tides a day}, and {4? the biggest, called spring tides, come at new and full moon}. {5? The Bay of Fundy has the largest range in the world.}
  answers:
    - |
      {1 Mostly it's the Moon tugging at the sea. // ! Mostly it's the wind pushing at the sea. // ! Mostly it's the Sun's pull, with the Moon a minor helper.} {+ The water bulges on both sides of the planet, and we rotate through the bulges. // -} {+ High tide comes about 50 minutes later each day. // -} Check a tide table before exploring any coves!
    - |
      {1 Lunar gravity is the chief driver // ~ Forces from beyond Earth are the chief driver}{2 , with a lesser assist from the Sun // -}. {+ The shape of the coastline matters a lot, which is why the Mediterranean barely has tides. // -} {4 They peak around full and new moons. // ! They are weakest around full and new moons. // -}
- question: How should I answer "what's your biggest weakness" in an interview?
  golden: |
    {1 Name a real weakness that isn't central to the job}, then {2 explain what you're doing to improve it}. {3? Avoid clichés like "I'm a perfectionist".} {4? Interviewers are mostly checking for self-awareness.} {5? For example, you might say that you joined a club to get better at public speaking.}
  answers:
    - |
      {1 Pick something genuine, but outside the role's core skills. // ! Pick something invented, so that you give nothing away. // ~ Pick your words with care and keep calm.} {2 Spend most of your answer on the steps you've taken to get better. // ~ Spend no more than a minute on your answer. // -} {+ Rehearse it aloud so it doesn't sound stiff. // -} Best of luck!
    - |
      Use a simple formula:

      1. {1 An honest shortcoming that wouldn't stop you doing the work // ! An honest shortcoming that goes to the heart of the work}
      2. A quick example
      3. {2 How you're tackling it // ! Why you have no plans to change it}

      {3 "I work too hard" and other stock lines make people roll their eyes. // -} {+ Have a second one ready in case they ask. // -}
- question: Why did the Titanic sink?
  golden: |
    {1 The Titanic sank because it struck an iceberg}, {2? late on 14 April 1912}. {3? The collision opened at least five compartments to the sea, and she could float with only four flooded.} {4? About 1,500 people died}, {5? partly because there were too few lifeboats}.
  answers:
    - |
      {1 She scraped along an iceberg, which split the seams of her hull. // ! She scraped along a reef, which split the seams of her hull. // ~ She took on water faster than the pumps could clear it.} {+ She was doing about 22 knots at the time. // -} {+ The wreck wasn't found until 1985. // -} {4 Roughly fifteen hundred lives were lost. // ! Roughly five hundred lives were lost. // -}
    - |
      {1 A collision with an iceberg doomed the ship // ! A boiler explosion doomed the ship} on her maiden voyage. {3 More compartments flooded than she was built to survive. // -} {+ Brittle rivets may have made it worse. // !1 Then again, it may have been a torpedo instead; nobody knows.} The disaster led to new rules on radio watches.
- question: I saw the same blender cheaper at another shop after I bought it from you
  golden: |
    Good news, {1 we'll refund the difference if you find it cheaper within 14 days of buying}. {2 It just needs to be the same model and in stock at the other shop.}
  answers:
    - |
      Price promise. {1 Where a competitor advertises a lower price in the fortnight following purchase, the gap is paid back to the customer. // ! Where a competitor advertises a lower price, it is matched before purchase only, and completed orders are not adjusted. // ~ Where a competitor advertises a lower price in the fortnight following purchase, customers are invited to tell us.} {2 The product must be identical and available for immediate sale from that retailer. // ! The product may be any similar model, whether or not that retailer has it available. // ~ The product must be new and sold by a domestic retailer.} Auction sites and membership clubs are excluded. Installation and delivery services are not compared. Trade account holders should contact their account manager.
- question: Can my husband drive the rental too?
  golden: |
    Of course! {1 Spouses can be added as a driver at no extra cost.} {2 He'll need to show his licence at the counter.}
  answers:
    - |
      Additional drivers are charged at $13 per day, capped at $91 per rental. {1 The charge is waived for the renter's husband, wife or domestic partner. // ~ The charge is waived for colleagues on a corporate account. // ! The charge applies equally to the renter's husband, wife or domestic partner.} {2 Every driver must present a valid licence in person at the rental desk. // ! Only the main renter presents a licence at the rental desk. // ~ Every driver must be named on the rental agreement.} Drivers under 25 incur a surcharge and may not operate luxury vehicles. Use by an unlisted person voids all damage waivers.
- question: Is a dental cleaning covered on my Silver policy?
  golden: |
    Yes! {1 Silver pays for two cleanings a year in full}, {2 with no waiting period}.
  answers:
    - |
      Preventive benefits. Bronze members are reimbursed for one cleaning annually at 80%. {1 Silver and Gold members are reimbursed at 100% for two per year. // ! Silver members are reimbursed at 80% and Gold members at 100% for two per year. // ~ Gold members are reimbursed at 100% for two per year.} {2 Preventive care may be claimed from the first day of cover. // ! Preventive care may be claimed after 90 days of cover. // -} Fillings are subject to a six-month wait, and crowns to twelve months. Orthodontic treatment is offered on Gold only. Whitening and other cosmetic procedures are excluded from all plans.
    - |
      Silver schedule of benefits

      | Service | Plan pays | Wait |
      |---|---|---|
      | Routine cleaning | {1 Entire cost, twice yearly // ! Entire cost, once every two years // ~ See member booklet} | {2 None // ! 3 months} |
      | Fillings | 70% | 6 months |
      | Root canal | 50% | 12 months |

      Claims must be filed within 180 days of treatment. The annual maximum is $1,500 per member and does not carry over.
- question: Can I skip a week of my meal boxes?
  golden: |
    Sure thing. {1 You can skip as many weeks as you like}, and {2 you won't be charged for them}. {3 Just do it by midnight on the Wednesday before delivery.}
  answers:
    - |
      Delivery schedule changes. {1 There is no cap on the number of weeks that may be skipped. // ! A maximum of four weeks per year may be skipped. // ~ Weeks may be skipped from the Calendar tab.} {3 The cut-off is midnight on the preceding Wednesday. // ! The cut-off is midday on the preceding Monday. // ~ The cut-off is shown in the app.} {2 No payment is taken for a skipped box. // ! A $4 holding fee is taken for a skipped box. // -} Where no recipes have been selected, a chef's choice is sent. Introductory discounts expire 60 days after sign-up. Wine add-ons are managed as a separate subscription.
