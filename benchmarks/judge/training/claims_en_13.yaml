- question: using my blue inhaler like every day now is that normal
  golden: |
    {1 Needing albuterol (Ventolin) more than twice a week indicates poorly controlled asthma.} {2 Inhaled corticosteroids reduce airway inflammation.} {3 Rinsing the mouth after using an inhaled corticosteroid helps prevent oral thrush.}
  answers:
    - |
      It's common, but worth acting on. {1 Reaching for a reliever over two times a week means your asthma isn't well managed. // ! Reaching for a reliever daily means your asthma is well managed. // ~ Reaching for a reliever a lot can leave you shaky with a racing heart.} Book a review soon. You may be offered a steroid preventer{2 , which calms the swelling in your airways // ~ , which you take morning and night}. {3 Swish and spit after each dose so you don't get a yeast infection in your mouth. // ~ Use a spacer with each dose so more reaches your lungs.}

      Have your technique checked, and think about new triggers like pets, damp or pollen. Call emergency services if you can't speak in full sentences.
    - |
      Keep using it when you need it, but please see your doctor or asthma nurse this week. {1 The rule of thumb is that more than twice weekly signals poor control. // ~ They'll want to know how often you wake at night.} The blue one only relaxes the muscles for a few hours. {2 The underlying inflammation is treated with an inhaled steroid such as budesonide. // ! Inhaled steroids such as budesonide do nothing for the underlying inflammation. // -} {3 With steroid inhalers, a quick mouth rinse keeps thrush away. // ~ With steroid inhalers, a hoarse voice is a possible side effect.} Ask for a written action plan and a flu shot too.
- question: how much should i have saved for emergencies
  golden: |
    {1 An emergency fund should cover three to six months of living expenses.} {2 A high-yield savings account is a suitable place to keep an emergency fund.}
  answers:
    - |
      {1 The usual target is enough to pay your bills for 3–6 months. // ! The usual target is enough to pay your bills for 3–6 weeks. // ~ The right amount depends on your bills and how secure your job is.} If that feels out of reach, begin with $500 and set up an automatic transfer on payday. Tax refunds and bonuses can speed things up.

      Good homes for the money are {2 a high-interest savings account or a money market fund // ~ Treasury bills or a money market fund}, rather than stocks. {+ Freelancers may want a bigger cushion. // !2 Avoid high-yield savings accounts for this, as they're unsuitable.} A financial planner can help you balance it against debt.
    - |
      Start by adding up the essentials: rent, food, utilities, insurance and minimum debt payments. {1 Multiply that monthly figure by somewhere between three and six. // ~ That figure matters more than your salary.} Lean higher if you have children or a single income. {2 Park it in an online high-yield savings account, where it earns a bit and stays reachable. // ! Park it in individual stocks rather than a savings account, so it grows faster. // ~ Park it away from your everyday spending, where it won't tempt you.} Holidays and gifts deserve their own pot. Top it back up after you use it, and speak to an adviser for personal guidance.
- question: dog ate a brownie 😬
  golden: |
    {1 Theobromine in chocolate is toxic to dogs.} {2 Dark chocolate is more dangerous to dogs than milk chocolate.}
  answers:
    - |
      Call your vet or a poison line with your dog's weight and what was in it. {1 Chocolate contains theobromine, a stimulant that poisons dogs. // ~ Chocolate is one of the most common reasons for those calls. // ! Chocolate contains theobromine, but it's the sugar alone that harms dogs.} {2 The darker the chocolate, the bigger the danger. // ! The milkier the chocolate, the bigger the danger. // ~ The smaller the dog, the bigger the danger.} Mention any macadamias, raisins, xylitol or cannabis as well.

      Signs can take six to twelve hours and include vomiting, panting, restlessness and tremors. {+ The fat can upset the pancreas too. // -} Don't make your dog sick unless a professional tells you to.
    - |
      A big dog may get away with a tummy upset, while a little one could be in real trouble. {1,2 The toxic ingredient is theobromine, and dark or baking chocolate is far riskier than milk chocolate. // ~2 The toxic ingredient is theobromine, which dogs clear very slowly. // !2 The toxic ingredient is theobromine, and milk chocolate is far riskier than dark or baking chocolate.} Find the box or recipe and ring a vet now, because treatment works best in the first couple of hours. They might give activated charcoal and monitor the heart. Offer water and keep your dog calm in the meantime.
- question: is it safe to take viagra, i have a heart thing
  golden: |
    {1 Sildenafil (Viagra) taken with nitrates such as nitroglycerin can cause a dangerous drop in blood pressure.} {2 An erection lasting more than four hours (priapism) requires emergency treatment.}
  answers:
    - |
      Many men with stable heart conditions use it, but clear it with your cardiologist first. {1 Never mix it with nitro spray or other nitrates, as your blood pressure can plunge. // ~ Bring a list of what you take, including nitro spray or other nitrates. // ! Never mix it with nitro spray or other nitrates, as your blood pressure can soar.} Headache, flushing and a stuffy nose are common and pass.

      Get emergency help for {2 chest pain, sudden vision loss or an erection that goes beyond four hours // ~ chest pain, sudden vision loss or fainting}. Buy only from a licensed pharmacy, since fakes are everywhere, and tell paramedics if you've taken it.
    - |
      It depends on the condition and your medicines. A doctor will want to know about a recent heart attack, heart failure and how you cope with stairs. {1 The big one is angina drugs in the nitrate family: the combination can make blood pressure fall to life-threatening levels. // ~ Alpha blockers for the prostate matter too, as the combination can make you light-headed.} If you get the go-ahead, you'll probably start on a low dose. {2 If things haven't gone down after four hours, go to the ER. // ! If things haven't gone down after four hours, just sleep it off. // -} Avoid "herbal" versions sold online.
- question: whats the point of an llc for my etsy shop
  golden: |
    {1 A limited liability company (LLC) protects the owner's personal assets from business debts.} {2 A single-member LLC is taxed as a sole proprietorship by default.}
  answers:
    - |
      {1 Mainly it's a shield: if the shop owes money, your house and savings are generally out of reach. // ! Mainly it's for show: if the shop owes money, your house and savings are just as exposed. // ~ Mainly it makes the shop an official entity with its own name.} That matters more if you sell candles, cosmetics or toys. {2 With one owner, the IRS treats you just like a sole proprietor unless you elect otherwise. // ! With one owner, the IRS treats you as a corporation unless you elect otherwise. // ~ You'll still have to keep records and file taxes each year.}

      Expect a state filing fee and an annual report. Keep a separate bank account, and consider product insurance. An accountant or attorney can say if it's worth it yet.
- question: pregnant and we have a cat, my mum says i need to rehome him
  golden: |
    {1 Toxoplasmosis can be transmitted through cat feces.} {2 Pregnant women should avoid changing cat litter.} {3 Toxoplasmosis can be transmitted through undercooked meat.}
  answers:
    - |
      You can keep him! {1 She's thinking of toxoplasmosis, a parasite you can catch from cat poo. // ! She's thinking of toxoplasmosis, a parasite you catch from cat fur rather than poo. // ~ She's thinking of toxoplasmosis, a parasite that can harm an unborn baby.} Cuddles are fine. {2 Just hand litter tray duty to someone else until the birth. // ~ Just keep him indoors and up to date with his check-ups.}

      Other ways people pick it up include {3 gardening, unwashed salad and meat that isn't cooked through // ~ gardening, unwashed salad and untreated water}. Avoid adopting a new kitten for now. Your midwife can talk about a blood test if you're worried.
    - |
      There's no need, as the risk from an indoor adult cat is low. A few precautions against toxoplasmosis are enough:

      - {1,2 Don't clean the box yourself, since the parasite spreads in his droppings // ~2 Have the box cleaned daily, since the parasite spreads in his droppings}
      - {3 Cook meat well, because rare meat can carry it too // ~ Wash your hands before you prepare food}
      - Wear gloves in the garden
      - Stay away from strays

      It's also a good time to get him used to the nursery being off limits. Mention any flu-like illness to your doctor.
- question: How do planes stay in the air?
  golden: |
    {1 Planes stay up because their wings generate lift as air flows over them.} {2? The wing deflects air downward, and the pressure above it is lower than below.} {3? Engines supply the forward speed.} {4? Flaps add extra lift for take-off and landing.} {5? Even without engines, an airliner can glide a long way.}
  answers:
    - |
      {1 Air rushing past the wings produces an upward force that holds the aircraft aloft. // ! Light gas sealed in the wings produces an upward force that holds the aircraft aloft. // ~ It's a matter of careful engineering and a lot of physics.} {+ The tail keeps everything stable. // -} {+ Turbulence feels alarming, but is well within what they're built for. // -}
    - |
      In a word, {1 lift, made by the wings moving through the air // ! magnetism, made by the metal body moving over the Earth}. {2 Pressure ends up higher underneath than on top, and the air gets pushed down. // ! Pressure ends up higher on top than underneath, and the air gets pushed up. // -} {+ You can feel it by tilting your hand out of a car window. // -}
- question: When did the Berlin Wall fall?
  golden: |
    {1 The Berlin Wall fell on 9 November 1989.} {2? An East German official mistakenly announced that new travel rules applied immediately}, and {3? crowds overwhelmed the checkpoints that night}. {4? It had stood since 1961.} {5? Germany reunified the following October.}
  answers:
    - |
      {1 It opened on the night of November 9th, 1989. // ! It opened on the night of October 3rd, 1990. // ~ It opened near the end of the Cold War.} {+ Weeks of protests in Leipzig had built up the pressure. // -} {+ A painted stretch survives as the East Side Gallery. // -}
    - |
      {1 **9 November 1989** // ! **9 November 1991** // ~ **One autumn evening**}{4 , 28 years after it went up // -}. {2 A bungled press conference set things off. // -} {+ Souvenir hunters with hammers were nicknamed "wall woodpeckers". // -}
- question: How do I ask my boss for a raise?
  golden: |
    {1 Bring evidence of your results} and {2 ask for a specific figure based on market rates}. {3? Just after a big win is a good moment.} {4? Leave personal expenses out of it, since they rarely persuade.} {5? If the answer is no, ask what it would take.} You can do this!
  answers:
    - |
      Book a proper meeting rather than catching them in the corridor. {1 Go in with concrete proof of what you've delivered. // ! Go in with complaints about your colleagues rather than your own record. // ~ Go in with a positive attitude.} {2 Research what the role pays elsewhere and name an exact number. // ! Avoid naming a number and let them decide. // ~ Be clear that you'd like more.} {+ Then stop talking and let them respond. // -}
    - |
      - {2 Look up the going rate and request a precise amount // ~ Practise with a friend first}
      - {1 Show your achievements, with numbers to back them // ~ Say how much you enjoy the team}
      - {+ Find out when budgets are set // Don't threaten to quit unless you mean it}
      - {5 If you're turned down, agree on what would earn a yes // ~ Follow up by email}
- question: I'm deploying overseas. Can I pause my car insurance?
  golden: |
    Thank you for your service! {1 You can suspend your policy for the whole deployment}, and {2 restarting it costs nothing}. {3 We just need a copy of your orders.}
  answers:
    - |
      Suspension of cover. Civilian customers may place a stored vehicle on hold for a maximum of 90 days. {1 Military personnel may do so for the full length of an overseas posting. // ! Military personnel may do so for a maximum of 120 days, however long the posting. // ~ Military personnel may qualify for a 10% premium discount.} {3 Deployment orders must be supplied. // ! A notarised letter from a commanding officer must be supplied; orders are not accepted. // -} {2 The $25 reinstatement fee is waived for service members. // ! The $25 reinstatement fee applies to service members as well. // ~ Reinstatement can be arranged by telephone.} The vehicle must not be driven while cover is suspended. Lenders may require comprehensive cover to be maintained.
- question: If I delete my account is my data really gone?
  golden: |
    Yes. {1 We permanently erase your photos and messages 30 days after you delete your account.} {2 Until then, you can change your mind just by logging back in.}
  answers:
    - |
      Account closure. Deactivation hides a profile but retains its content indefinitely. {1 Deletion results in the irreversible removal of images and conversations after a 30-day period. // ! Deletion results in images and conversations being archived indefinitely after a 30-day period. // ~ Deletion results in the profile being hidden from search after a short period.} {2 Signing in during that period cancels the request. // ! The request cannot be withdrawn once submitted. // ~ A copy of the data can be downloaded beforehand.} Invoices are kept for seven years as required by law. Subscriptions bought through an app store must be cancelled separately. Usernames are not released for reuse.
- question: Is there a fee to use other banks' ATMs on the Everyday account?
  golden: |
    {1 We never charge you for using another bank's ATM}, and {2 we'll refund up to $10 a month of the fees other banks charge}.
  answers:
    - |
      Cash withdrawals. {1 Pinecrest levies no fee of its own at out-of-network machines. // ! Pinecrest levies a $2.50 fee of its own at out-of-network machines. // ~ Pinecrest levies no fee at its own machines.} {2 Operator surcharges are rebated to a monthly maximum of $10 on Everyday and without limit on Premier. // ! Operator surcharges are not rebated on Everyday, and are rebated to a monthly maximum of $10 on Premier. // ~ Operator surcharges are rebated without limit on Premier.} The daily withdrawal limit is $600. Savings accounts are not issued with cards. Deposits are accepted only at Pinecrest-branded machines and may be held for two days.
    - |
      Everyday account fee schedule. Monthly maintenance: $0. Paper statements: $2. {1 Withdrawal at another institution's ATM: $0. // ! Withdrawal at another institution's ATM: $3. // ~ Withdrawal at a branch counter: $0.} {2 Reimbursement of third-party ATM charges: up to $10 per month. // ! Reimbursement of third-party ATM charges: up to $10 per year. // -} Outgoing domestic wire: $20. Stop payment: $15. Cashier's check: $8. Fees are debited on the last business day of the month and may be revised on 30 days' written notice.
