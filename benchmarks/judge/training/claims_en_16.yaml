- question: can i have a glass of wine with xanax
  golden: |
    {1 Combining alprazolam (Xanax) with alcohol can cause respiratory depression.} {2 Alprazolam (Xanax) can cause physical dependence.}
  answers:
    - |
      It's safest not to. Both are sedatives, and each magnifies the other. The mix can cause {1 blackouts, falls and dangerously slow breathing // ~ blackouts, falls and extreme drowsiness}. The effect is hard to predict, and worse with opioids or sleep aids. If you've already had both, don't drive and stay with someone.

      {2 Bear in mind too that your body can come to rely on Xanax with regular use. // ~ Bear in mind too that Xanax is a controlled medicine and should be stored securely. // ! At least your body can't come to rely on Xanax, however long you use it.} Your prescriber can talk through other ways to manage anxiety.
    - |
      The label says to avoid alcohol altogether. {1 Together they can suppress the brain's drive to breathe. // ~ Together they can make you feel much drunker than you'd expect. // ! Together they make you drowsy but have no effect on breathing.} Call 911 if someone who has mixed them can't be woken. Alcohol can also make anxiety rebound the next day.

      Doctors prefer short courses of this drug because of {2 tolerance, physical dependence and memory problems // ~ daytime grogginess, clumsiness and memory problems}. If an event is coming up, an alcohol-free wine is an easy swap. Be open with your doctor or pharmacist about how much you drink.
- question: someone opened a card in my name!! help
  golden: |
    {1 A credit freeze prevents new accounts from being opened in a person's name.} {2 Placing a credit freeze is free.} {3 Identity theft can be reported to the Federal Trade Commission (FTC).}
  answers:
    - |
      That's stressful, but fixable.

      1. Call the issuer's fraud line and have the card closed.
      2. Freeze your credit at all three bureaus. {1,2 It costs nothing and blocks anyone from opening more accounts as you. // ~2 It takes minutes and blocks anyone from opening more accounts as you. // ~1 It costs nothing and takes just a few minutes. // !2 It costs $30 each and blocks anyone from opening more accounts as you.}
      3. {3 File a report with the FTC at IdentityTheft.gov. // ~ File a report with your local police.}
      4. Check your reports for anything else unfamiliar.

      Change important passwords and keep notes of every call. A consumer attorney can help if the bureaus won't remove it.
    - |
      You shouldn't have to pay for the charges, so don't agree to any payment plan. Tell the bank it's fraud and ask for written confirmation. {3 The Federal Trade Commission takes identity theft reports and will give you a recovery plan. // ~ The Federal Trade Commission has a useful article about online privacy.} {1 To stop the thief getting further credit, lock down your files with a security freeze. // ~ To keep an eye on things, sign up for credit monitoring.} {2 The bureaus can't charge you for a freeze. // -} Consider an IRS identity PIN as well. If collectors start calling, speak to legal aid.
- question: guinea pig care basics? getting one saturday
  golden: |
    {1 Guinea pigs need vitamin C in their diet.} {2 Guinea pigs should be kept with at least one other guinea pig.}
  answers:
    - |
      They're lovely, chatty pets. {2 Do consider getting two, because they shouldn't live alone. // ! Do stick to one, because they should live alone. // ~ Do give yours a few quiet days to settle in.} You'll need a large flat cage, soft bedding and a couple of hiding places. Skip wheels and exercise balls, which hurt their backs.

      Feed unlimited hay, plain pellets and fresh veg. {1 Like us, they can't make vitamin C and must eat it, so bell pepper is a great daily choice. // ~ Most love bell pepper, and it's a great daily choice. // ! Unlike us, they make all their own vitamin C and need none from food.} Trim nails monthly, and see an exotics vet quickly if one stops eating.
    - |
      The essentials are:

      - At least 7.5 square feet of floor space
      - {2 A companion of the same species // ~ Daily time with you outside the cage}
      - Hay at all times
      - {1 A daily source of vitamin C, to prevent scurvy // ~ A daily cup of leafy greens, for variety}
      - A spot away from drafts and direct sun

      Support the whole body when you lift one, and supervise children. They live five to seven years, so it's a real commitment. Weekly weighing catches illness early. Book a check with a vet who treats small mammals.
- question: my sugar drops sometimes on insulin what do i do when it happens
  golden: |
    {1 Hypoglycemia is treated with 15 grams of fast-acting carbohydrate.} {2 Blood glucose should be rechecked 15 minutes after treating hypoglycemia.} {3 Glucagon (Baqsimi, Gvoke) is used to treat severe hypoglycemia.}
  answers:
    - |
      If you're under 70 mg/dL or feel shaky and sweaty, act at once. {1 Have 15 g of quick sugar, like half a cup of juice. // ! Have 15 g of protein, like a couple of eggs. // ~ Have something to eat or drink.} {2 Test again after a quarter of an hour // ! Test again after three hours // ~ Sit down until you feel steadier}, and have a snack if your next meal is far off.

      Good things to carry are {3 a medical ID, your meter, and glucagon for lows so bad you can't swallow // ~ a medical ID, your meter, and spare test strips}. Never drive while low. Tell your diabetes team, as frequent dips often mean the dose needs changing.
- question: is whole life insurance a good investment? guy is pushing it
  golden: |
    {1 Term life insurance is less expensive than whole life insurance.} {2 Whole life insurance builds cash value.}
  answers:
    - |
      For most people, it isn't the best one. {2 Part of each premium goes into a savings pot that grows inside the policy // ! Nothing accumulates inside the policy // ~ It lasts as long as you keep paying}, but returns are modest and commissions are high. {1 The same death benefit costs a fraction as much with a term policy. // ! The same death benefit costs several times as much with a term policy. // ~ A term policy runs for a set period, such as 20 years.}

      It can make sense for very large estates or a lifelong dependent. Fill your retirement accounts first, ask how he's paid, and get a second opinion from a fee-only fiduciary.
    - |
      Don't let anyone rush you. First ask whether you need cover at all, which mostly depends on whether someone relies on your income. {1 Whole life premiums run far above term premiums // ~ Whole life premiums are fixed}, and many buyers drop the policy within ten years. {2 It does accumulate a cash balance you can borrow against, though slowly at first. // ~ It does come with glossy projections, though many of the figures aren't guaranteed.} Request the guaranteed illustration and the surrender charges in writing. An independent planner can review them with you.
- question: calf is swollen and sore after a long flight
  golden: |
    {1 Pain and swelling in one leg after a long flight can indicate deep vein thrombosis (DVT).} {2 A deep vein thrombosis can travel to the lungs and cause a pulmonary embolism.} {3 Deep vein thrombosis is treated with anticoagulants.}
  answers:
    - |
      Please get seen today. {1 When it's just one leg, it could be a blood clot in a deep vein. // ~ When it's just one leg, it's less likely to be ordinary travel puffiness.} Don't massage it. {2 The danger is a clot breaking loose and lodging in your lungs. // ! A clot there always stays put and can't reach your lungs. // -} Call an ambulance if you have chest pain or feel breathless.

      A quick ultrasound usually gives the answer. {3 If it's DVT, blood thinners work very well. // ! If it's DVT, antibiotics work very well. // ~ If it is something serious, treatment works very well.} On future flights, walk the aisle, flex your ankles and consider compression socks.
- question: Why do we yawn when others yawn?
  golden: |
    {1 Nobody knows for sure}, but {2 the leading idea links contagious yawning to empathy and social bonding}. {3? It spreads more easily between family and friends than strangers.} {4? Chimpanzees and dogs catch yawns too.} {5? Very young children mostly don't.} Did reading this make you yawn?
  answers:
    - |
      {1 The science isn't settled. // ! The science is completely settled. // -} {2 The favourite theory is that it reflects how we tune in to and connect with other people. // ! The favourite theory is that it reflects a drop in the room's oxygen. // ~ Many experiments have been run on it.} {+ Even hearing one over the phone can set you off. // -}
    - |
      {1,2 It's still an open question, though most researchers suspect empathy and group bonding. // !1 It has been proven beyond doubt that the cause is empathy and group bonding. // ~2 It's still an open question, though researchers have several ideas.} {3 You're likelier to catch one from a loved one. // ! You're likelier to catch one from a stranger. // -} {+ An average yawn lasts about six seconds. // -}
- question: What caused the dinosaurs to die out?
  golden: |
    {1 The dinosaurs were wiped out mainly by an asteroid impact} {2? about 66 million years ago}. {3? It left the Chicxulub crater in Mexico.} {4? Dust and soot blocked sunlight, collapsing food chains.} {5? Volcanic eruptions in India may have added to the stress.} {6? Birds are their surviving descendants.}
  answers:
    - |
      {1 The main culprit was a huge space rock slamming into Earth. // ! The main culprit was a disease carried by early mammals. // ~ The main culprit was a sudden global catastrophe.} {+ A worldwide layer of iridium was the first big clue. // -} {+ About three quarters of all species vanished with them. // -} {6 One branch lives on as birds. // -}
    - |
      {1,5 An asteroid strike did most of the damage, perhaps helped by Indian volcanoes. // !1 Indian volcanoes did most of the damage, and an asteroid played little part.} {4 The skies went dark, plants died and animals starved. // -} {+ Small burrowing creatures had the best odds. // -}
- question: What's the difference between baking soda and baking powder?
  golden: |
    {1 Baking soda needs an acidic ingredient to work}, while {2 baking powder already contains its own acid}. {3? Soda is about three times as strong.} {4? Buttermilk, yogurt and lemon juice are typical partners for it.} {5? Too much leaves a soapy taste.}
  answers:
    - |
      {1 Soda only gets going when the recipe supplies something sour. // ! Soda gets going with plain water and needs nothing sour. // ~ Soda is a single ingredient, sodium bicarbonate.} {2 Powder has the acid built in. // ! Powder has dried yeast built in. // ~ Powder usually has some cornstarch in it.} {+ Both lose strength with age, so check the date. // -}
    - |
      {1,2 With soda you have to add an acid, whereas powder comes with one mixed in. // !1 With soda you must keep acids out, whereas powder comes with one mixed in.} {3 They don't swap one for one, as soda has triple the punch. // ! They don't swap one for one, as powder has triple the punch. // -} {+ Soda also helps cookies brown. // -}
- question: will i keep my number if i switch to you
  golden: |
    You will! {1 Bringing your number over is free}, and {2 it usually takes just one working day}. {3 Don't cancel your old plan first}, though.
  answers:
    - |
      Number porting. {1 Existing mobile numbers are transferred in at no charge. // ! Existing mobile numbers are transferred in for a $15 charge. // ~ Existing mobile numbers can be transferred in from most networks.} {2 Most transfers complete within one business day; landline numbers may take seven. // ! Most transfers complete within seven business days; landline numbers may take longer. // ~ A text is sent when the transfer completes; landline numbers may take longer.} {3 Service with the previous carrier must remain active until then. // ! Service with the previous carrier must be terminated beforehand. // -} The account number and transfer PIN are required. Voicemail messages are not carried over. Any device balance owed to the previous carrier remains the customer's responsibility.
- question: Can I take my unused holiday days into next year?
  golden: |
    Yes, {1 you can carry over up to five days}. {2 Just be sure to use them by the end of March.} {3 You don't need your manager's approval.}
  answers:
    - |
      Annual leave. Full-time staff accrue 25 days per calendar year, and part-time staff a proportionate amount. {1 A maximum of five untaken days transfers to the following year // ! A maximum of three untaken days transfers to the following year // ~ Some untaken days may transfer to the following year}{3 , automatically and without sign-off // ! , subject to written sign-off by the line manager // -}. {2 Transferred days lapse if not taken by 31 March. // ! Transferred days lapse if not taken by 31 January. // ~ Transferred days are shown separately in the HR portal.} Payment in lieu is made only on termination. Different provisions apply after parental leave or long-term sickness. Contractors do not accrue leave.
- question: new glasses make me dizzy, can I get them redone
  golden: |
    Of course. {1 We'll remake your lenses once for free within 60 days}, and {2 we'll recheck your eyes at no cost too}.
  answers:
    - |
      Adaptation guarantee. New prescriptions, particularly varifocals, can take two weeks to become comfortable. {1 Where difficulty persists, one replacement pair of lenses is made without charge in the first 60 days. // ! Where difficulty persists, one replacement pair of lenses is made at half price in the first 60 days. // ~ Where difficulty persists, frames are adjusted without charge in the first 60 days.} {2 A repeat sight test is complimentary. // ! A repeat sight test is charged at the standard rate. // ~ A repeat sight test may be recommended.} Scratches and accidental breakage fall under the optional Protect plan. Ready-made readers and contact lenses are not included in this guarantee.
    - |
      After collection, Clearview customers are entitled to lifetime cleaning and fitting adjustments{2 , a no-fee re-examination if vision is unsatisfactory, // ~ , a reminder when the next examination is due,} and {1 a single free lens remake during the following 60 days // ~ a discount on a second pair during the following 60 days // ! a single free lens remake during the following 14 days}. Upgrades to coatings or thinner materials are charged at the price difference. Designer frames are subject to the manufacturer's warranty. Proof of purchase is held on the customer record.
