- question: mole on my back looks different than it used to
  golden: |
    {1 A mole that changes in size, shape or color can be a sign of melanoma.} {2 Melanoma is diagnosed by biopsy.} {3 Tanning beds increase the risk of skin cancer.}
  answers:
    - |
      Get it looked at in the next week or two. Most turn out to be harmless, {1 but growing, darkening or a new outline can signal melanoma. // ~ and moles on the back often get rubbed by straps or waistbands. // ! and changes in size or colour are never linked to melanoma.} A dermatologist will examine it with a magnifier {2 and, if unsure, cut out a sample for the lab, which is how melanoma is confirmed // ~ and may photograph it for comparison}.

      Have someone take a picture next to a ruler, and don't pick at it. To lower your skin cancer risk, {3 use SPF 30, cover up and stay off sunbeds // ~ use SPF 30, cover up and seek shade at midday}.
    - |
      Doctors use the ABCDE checklist for melanoma warning signs:

      - **A**symmetry
      - **B**order that's ragged
      - **C**olour that's uneven
      - **D**iameter over 6 mm
      - {1 **E**volving in size, shape or shade // ~ **E**xamine your skin once a month}

      {2 Only a biopsy can tell for certain. // ! A blood test rather than a biopsy gives the diagnosis. // ~ Phone apps aren't reliable for this.} Skin cancer is likelier if you have {3 fair skin, past sunburns or a history of indoor tanning // ~ fair skin, past sunburns or an affected relative}. It's very treatable when found early, so please book an appointment rather than waiting.
- question: thinking of filing bankruptcy does it wipe everything
  golden: |
    {1 Child support obligations are not discharged in bankruptcy.} {2 A Chapter 7 bankruptcy remains on a credit report for up to 10 years.} {3 Filing for bankruptcy triggers an automatic stay that stops most collection actions.}
  answers:
    - |
      Not quite. Credit cards, medical bills and personal loans usually go. Debts that survive include {1 child support, alimony and recent taxes // ~ court fines, recent taxes and most student loans}. {3 The moment you file, most calls, lawsuits and garnishments have to stop. // ! After you file, calls, lawsuits and garnishments carry on until the case ends. // ~ Before you file, you'll have to take a short counseling course.}

      {2 The downside is that Chapter 7 can show on your credit for a decade. // ! The downside is that Chapter 7 shows on your credit for life. // ~ The downside is that Chapter 7 hurts your credit for a while.} Exemptions often let you keep a car and retirement savings. Many bankruptcy attorneys offer a free first consultation.
    - |
      There are two main types. Chapter 7 clears unsecured debts in a few months {2 and is reported by the bureaus for up to ten years // ~ and has an income test}, while Chapter 13 is a repayment plan that can save a house. {3 Both bring an automatic stay, which freezes most collection efforts. // ~ Both involve a meeting with a trustee.} {1 Neither erases what you owe to support your kids. // ! Both erase what you owe to support your kids. // ~ Neither erases every kind of debt.} Don't run up cards or transfer property to relatives beforehand. Talk to a lawyer or nonprofit counselor about the alternatives first.
- question: got a budgie, anything in the house thats dangerous for him
  golden: |
    {1 Fumes from overheated nonstick cookware (Teflon) can kill pet birds.} {2 Avocado is toxic to pet birds.}
  answers:
    - |
      Quite a few things, as budgies are tiny and have sensitive lungs.

      **Air:** smoke, aerosols and scented candles. {1 A nonstick pan left to get too hot gives off gas that can be deadly in minutes. // ~ Keep him out of the kitchen, where hot pans can burn his feet.}
      **Poisonous foods:** {2 chocolate, avocado, caffeine and alcohol // ~ chocolate, onion, caffeine and alcohol}.
      **Accidents:** ceiling fans, open windows, mirrors and toilet bowls.

      Supervise him around other pets and check that toys are free of lead and zinc. Birds hide illness, so see an avian vet promptly if he sits fluffed up.
    - |
      Congratulations! Before letting him fly, close the windows and cover large glass panes. {1 The least obvious killer is PTFE coating on pans, whose fumes are lethal to birds when overheated. // ! Nonstick pans are no concern, as their fumes don't affect birds. // ~ Strong smells from cleaning sprays can irritate him.} He'll enjoy broccoli, spinach and a bit of apple, {2 but never share guacamole, as avocado poisons birds // ! and avocado is a healthy treat too // ~ but keep salty snacks away}. Hide electrical cords, since he'll chew everything. It's worth finding a vet who sees birds and booking a first check-up.
- question: been on omeprazole for years is that bad
  golden: |
    {1 Long-term use of omeprazole (Prilosec) can cause low magnesium levels.} {2 Long-term use of omeprazole (Prilosec) is associated with an increased risk of bone fractures.}
  answers:
    - |
      Not necessarily. For some conditions, such as Barrett's esophagus, staying on it is the right call. Years of use have been linked with {1,2 low magnesium, low B12 and a slightly higher chance of broken bones // ~1 low iron, low B12 and a slightly higher chance of broken bones // ~2 low magnesium, low B12 and a slightly higher chance of gut infections // !1 high magnesium, low B12 and a slightly higher chance of broken bones}. The risk for any one person is small.

      Ask your doctor whether you still need it or could manage on less. Acid can surge for a couple of weeks if you quit suddenly, so step down slowly. Smaller meals and weight loss can make that easier.
    - |
      It's one of the most widely used medicines, and generally well tolerated. A yearly review is sensible. {1 Over time it can deplete magnesium, which may show up as cramps. // ~ Your doctor may check your magnesium and kidney function.} {2 Studies also find more hip and wrist fractures in long-term users. // ! Studies also find fewer hip and wrist fractures in long-term users. // ~ Weight-bearing exercise is good for your bones in any case.} Headlines about dementia haven't held up well. {+ Famotidine is a milder alternative for some people. // -} See someone promptly if you have black stools or are losing weight without trying.
- question: stomach bug, been throwing up all night what do i do
  golden: |
    {1 Oral rehydration solution (Pedialyte) replaces fluids and electrolytes lost through vomiting.} {2 Alcohol-based hand sanitizer is less effective than handwashing against norovirus.}
  answers:
    - |
      Poor you. It usually passes in one to three days. Let your stomach rest for half an hour, then take tiny sips. {1 A rehydration drink is ideal, as it puts back the water and salts you've lost. // ~ Ice chips or ginger tea are often easiest to keep down.} Try toast or crackers once you feel hungry.

      To protect others, clean with bleach and don't cook for anyone. {2 Soap and water beats hand gel against norovirus. // ! Hand gel beats soap and water against norovirus. // ~ Wash your hands often, as norovirus spreads very easily.} Call a doctor if you can't keep liquids down for a day, see blood or barely pee.
- question: hurt my back at work lifting boxes, who pays
  golden: |
    {1 Workers' compensation covers medical expenses for work-related injuries.} {2 Workers' compensation benefits are available regardless of fault.} {3 A work injury should be reported to the employer promptly.}
  answers:
    - |
      {1 Your employer's workers' comp insurance should pick up the doctor's bills // ! Your own health plan has to pick up the doctor's bills, as workers' comp excludes treatment // ~ Your employer probably has a process for this}{2 , even if you lifted the wrong way and it was your own mistake // ! , but only if you can prove the company was to blame // -}. You may get part of your wages too.

      1. {3 Tell your supervisor right away, in writing. // ! Wait a few months before telling your supervisor. // ~ Write down what happened and who saw it.}
      2. Get examined, and say how it happened.
      3. Follow any lifting restrictions.

      Contractors are often treated differently. If the claim is denied, an attorney will usually review it for free.
- question: What is a black hole?
  golden: |
    {1 A black hole is a region of space where gravity is so strong that nothing, not even light, can escape.} {2? Many form when massive stars collapse.} {3? The boundary is called the event horizon.} {4? A supermassive one sits at the centre of our galaxy}, and {5? the first image of one was released in 2019}.
  answers:
    - |
      {1 It's a place with such an intense gravitational pull that anything falling in, light included, is trapped. // ! It's a place with such weak gravity that light passes straight through it. // ~ It's one of the strangest objects predicted by Einstein's theory.} {+ Time runs slower close to one. // -} {+ Don't worry, the Sun is too small to become one. // -}
    - |
      Picture a huge mass squeezed into a tiny space. {1 Its gravity lets nothing out, even light. // ! Its gravity lets nothing out except light.} {3 The point of no return is the event horizon. // -} {+ We detect them by their effect on nearby stars and gas. // -}
- question: Why does bread rise?
  golden: |
    {1 Bread rises because yeast ferments sugars and produces carbon dioxide}, {2 which is trapped by the dough's gluten network}. {3? Kneading strengthens the gluten.} {4? Warmth speeds things up}, while {5? a slow, cold rise gives more flavour}. Happy baking!
  answers:
    - |
      {1 Yeast feeds on sugar in the dough and gives off CO2. // ! Yeast feeds on sugar in the dough and gives off oxygen. // ~ Yeast is a living thing that wakes up when it's wet.} {2 Stretchy gluten holds the gas in, like thousands of tiny balloons. // ! Salt crystals hold the gas in, like thousands of tiny balloons. // -} {+ The little alcohol that's made mostly bakes off. // -}
    - |
      It's teamwork: {1,2 fermenting yeast turns sugars into carbon dioxide, and a web of gluten keeps the bubbles from escaping. // ~2 fermenting yeast turns sugars into carbon dioxide, and the oven browns the crust.} {+ Soda bread uses a chemical reaction instead. // -} {4 A warm kitchen makes it go faster. // ! A warm kitchen makes it go slower. // -}
- question: Who built Machu Picchu?
  golden: |
    {1 Machu Picchu was built by the Incas} {2? in the 15th century}, {3? probably as an estate for the emperor Pachacuti}. {4? Its finest walls were fitted together without mortar.} {5? Hiram Bingham brought it to world attention in 1911.} {6? It sits about 2,430 metres above sea level.}
  answers:
    - |
      {1 It's the work of the Inca civilisation. // ! It's the work of the Maya civilisation. // ~ It's the work of highly skilled stonemasons.} {+ They managed it without iron tools. // -} {+ Visitor numbers are capped today, so book ahead. // -} {3 Most scholars see it as Pachacuti's royal retreat. // -}
    - |
      {1,2 Inca builders raised it in the 1400s. // !1 Spanish builders raised it in the 1400s. // !2 Inca builders raised it in the 900s.} {+ Its terraces double as a drainage system. // !1 It was really the Aztecs who constructed it, though.} {+ Local farmers knew of it long before outsiders arrived. // -}
- question: Can I cancel the cabin booking? We arrive in 3 weeks.
  golden: |
    You're in time! {1 You get a full refund if you cancel at least 14 days before arrival}, {2 including the cleaning fee}.
  answers:
    - |
      Cancellation by the guest. {1 With two weeks' notice or more, 100% of the amount paid is returned. // ! With four weeks' notice or more, 100% of the amount paid is returned; with two weeks', half. // ~ With two weeks' notice or more, dates may be changed without charge.} No accommodation refund is made for cancellations within 48 hours of arrival. {2 The cleaning charge is refunded whenever a stay does not take place. // ! The cleaning charge is retained in all cases. // ~ The cleaning charge is shown separately on the invoice.} Group lodges sleeping more than twelve are subject to their own contract. Guests are advised to hold travel insurance.
- question: my gift card is from 2 years ago, still good?
  golden: |
    It sure is! {1 Our gift cards never expire}, and {2 you can spend them online or in any shop}.
  answers:
    - |
      Gift cards and vouchers. {1 Purchased gift cards have no end date. // ! Purchased gift cards lapse after 18 months. // ~ Purchased gift cards have no monthly fee.} Promotional vouchers are valid for 60 days from issue. {2 Cards are redeemable on the website and at all branches. // ! Cards are redeemable at all branches but not on the website. // ~ Cards are sold on the website and at all branches.} A maximum of four may be used in one transaction. Balances cannot be exchanged for cash except where the law requires. Lost cards are replaced only on production of the original receipt.
    - |
      Using a Wren & Oak gift card. {2 Present it at the till in any store, or enter the 16-digit number at online checkout. // ~ Present it at the till in any store.} Any unspent amount stays on the card{1 , with no time limit on its use // ! , until twelve months from the date of purchase // ~ , and is printed on the receipt}. Where an order exceeds the balance, a second payment method is required. Refunds for goods bought with a card are issued to a new card. Corporate orders above £1,000 qualify for a discount.
- question: Do you charge if I'm late picking up my daughter from daycare?
  golden: |
    {1 You have a 10-minute grace period after 6 p.m.} {2 After that it's $1 a minute}, but {3 we let the first time go}.
  answers:
    - |
      Collection. The centre closes at 18:00. {1 No charge arises for children collected by 18:10. // ! Charges begin at 18:00 exactly. // ~ Parents expecting to be late should telephone the office.} {2 Each further minute is billed at one dollar. // ! Each further minute is billed at three dollars. // ~ Further time is billed on the monthly invoice.} {3 The fee is waived on a family's first occurrence. // ! The fee is enforced from a family's first occurrence. // ~ The fee may be reviewed by the director in exceptional cases. // -} Children are released only to adults named on the enrolment form. Early drop-off from 07:00 is available for $8 per day. Tuition is payable during absences.
- question: will my old charger work with the new speaker
  golden: |
    {1 Any USB-C charger will work with the Halo 2.} {2 There's a cable in the box}, too!
  answers:
    - |
      Power. The original Halo uses a proprietary barrel adapter. {1 The Halo 2 accepts all USB-C power adapters. // ! The Halo 2 accepts only the Sonique-branded USB-C adapter. // ~ The Halo Max accepts all USB-C power adapters.} A full charge takes approximately three hours. {2 The Halo 2 package contains the speaker, a charging lead and a quick-start guide. // ~ The Halo 2 package contains the speaker, a wrist strap and a quick-start guide. // ! The Halo 2 package contains the speaker alone; the charging lead is sold separately.} The port must be dry before connection. Wireless charging pads are not supported on any model.
