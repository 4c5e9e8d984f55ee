- question: how should my newborn sleep, everyone tells me different stuff
  golden: |
    {1 Infants should be placed on their backs to sleep.} {2 Crib bumpers should not be used in an infant's crib.} {3 Pacifier use during sleep lowers the risk of sudden infant death syndrome (SIDS).}
  answers:
    - |
      Advice has changed since our parents' day. {1 Lay your baby down face up for every nap and night // ! Lay your baby down on one side for every nap and night // ~ Lay your baby down drowsy but awake}, on a firm, flat mattress in your room. Keep out {2 pillows, bumpers, blankets and toys // ~ pillows, blankets and toys}. A sleep sack is a good way to keep them warm.

      Other things that cut the chance of SIDS are {3 breastfeeding, a smoke-free home and a pacifier at bedtime // ~ breastfeeding, a smoke-free home and not overheating}. Never doze together on a sofa. Your pediatrician can help if reflux is a worry.
    - |
      Newborns sleep 14 to 17 hours a day in short bursts, so frequent waking is normal. {1,2 The safe setup is on the back, in a crib with no padded bumpers. // ~2 The safe setup is on the back, in a crib that meets current standards. // !2 The safe setup is on the back, in a crib lined with padded bumpers.} Stop swaddling at the first sign of rolling, and move them out of the car seat when you get home. {3 Offering a dummy at sleep time helps protect against cot death. // ~ Offering a dummy at sleep time helps some babies settle. // ! Offering a dummy at sleep time raises the risk of cot death.} Ask your midwife if you're unsure about any product.
- question: bought a used car from a guy and it died a week later, can i get my money back
  golden: |
    {1 Private used car sales are generally "as is".} {2 A buyer may sue a seller who knowingly misrepresented the condition of a car.}
  answers:
    - |
      It's tough, unfortunately. {1 When you buy from an individual, you normally take the car with whatever faults it has and no warranty. // ! When you buy from an individual, you normally get an automatic 30-day warranty. // ~ When you buy from an individual, there's usually less paperwork than at a dealer.} {2 If he lied about a problem he knew of, though, you could take him to court. // ! Even if he lied about a problem he knew of, you can't take him to court. // ~ If he's a reasonable person, though, he might split the repair bill.}

      Get a mechanic's written diagnosis, and save the ad and your texts. A local attorney can tell you where you stand.
    - |
      First find out what failed, since it may be only a battery or alternator. Then gather the bill of sale and a vehicle history report. {1 The default in private deals is "as is" // ~ Lemon laws mostly deal with new cars}, so a breakdown alone doesn't earn a refund. Grounds for a lawsuit include {2 deliberately false claims about the car's condition, or a broken written promise // ~ a missing title, or a broken written promise}. Start with a polite letter. {+ Check for open recalls, which dealers fix free. // ! The DMV will refund you if he won't.} Legal aid can help if money's tight.
- question: cat hasnt eaten in 2 days, shes pretty chubby so maybe fine?
  golden: |
    {1 Overweight cats that stop eating are at risk of hepatic lipidosis (fatty liver disease).} {2 Dental disease can cause loss of appetite in cats.}
  answers:
    - |
      Please call your vet today. {1 Heavier cats who go without food can quickly get a dangerous build-up of fat in the liver. // ~ Cats who go without food can quickly get weak and dehydrated. // ! Heavier cats can safely live off their fat, so their livers are at no risk.} Common reasons for refusing meals are {2 sore teeth, kidney trouble, a blockage and stress // ~ a stuffy nose, kidney trouble, a blockage and stress}.

      While you wait, try warming some smelly wet food and offering it somewhere quiet. Don't force-feed her. Tell the clinic about any vomiting, hiding or yellowish gums, and whether she could have swallowed string.
    - |
      Two days is a long time for any cat. {1 Her extra weight actually raises the odds of hepatic lipidosis during a fast. // ~ Her extra weight is something to tackle slowly once she's well.} A vet will likely take blood, feel her belly and {2 look for gum or tooth disease, which can put cats off their food // ~ look in her mouth and ears}. They can give anti-nausea medicine, fluids and an appetite stimulant. Think about what's changed lately, such as a new food, pet or houseplant. If your usual clinic is shut, use an emergency one.
- question: i wanna quit smoking, what actually works
  golden: |
    {1 Varenicline (Chantix) helps people quit smoking.} {2 Combining a nicotine patch with nicotine gum is more effective than using either alone.}
  answers:
    - |
      Good for you! Medication plus support gives the best odds. Prescription options that are proven to help are {1 varenicline and bupropion // ~ bupropion and, in some countries, cytisine}. {2 Over the counter, wearing a patch and adding gum for cravings beats relying on just one. // ~ Over the counter, there are patches, gum and lozenges. // ! Over the counter, wearing a patch and adding gum works no better than just one.}

      Set a date, clear out the lighters and plan for triggers like coffee and alcohol. Cravings pass in a few minutes. Most people need several tries, so a slip isn't failure. Your doctor or a free quitline can help you choose.
- question: should i pay off my student loans or is there forgiveness, im a teacher
  golden: |
    {1 Public Service Loan Forgiveness (PSLF) requires 120 qualifying monthly payments.} {2 Refinancing federal student loans with a private lender makes them ineligible for federal forgiveness programs.}
  answers:
    - |
      Check forgiveness before you pay extra. If you teach at a public or nonprofit school, {1 PSLF clears your balance after ten years' worth of qualifying monthly payments // ! PSLF clears your balance after three years' worth of qualifying monthly payments // ~ PSLF may clear your balance eventually}. There's also a separate teacher program for low-income schools.

      {2 Don't refinance privately, or you give up federal forgiveness for good. // ~ Don't pay a company to apply for you, as the forms are free. // ! Refinancing privately is fine, as you keep federal forgiveness.} Certify your employment every year and keep copies. Rules change, so confirm details at studentaid.gov or with a student loan counselor.
    - |
      It depends on your balance and whether you plan to stay in teaching. With a small debt, paying it down may be simpler. With a large one, an income-driven plan plus Public Service Loan Forgiveness often wins{1 , though you have to make 120 eligible payments // ~ , though you have to work full time}. Common mistakes are {2 missing recertification and moving to a private lender, which ends your eligibility for relief // ~ missing recertification and sitting in forbearance, which slows your progress}. Some states have their own grants for shortage subjects. An adviser can compare the totals for you.
- question: got cipro for an infection can i still go to the gym
  golden: |
    {1 Ciprofloxacin (Cipro) increases the risk of tendon rupture.} {2 Antacids reduce the absorption of ciprofloxacin (Cipro).}
  answers:
    - |
      I'd stick to easy walks for now. {1 This family of antibiotics makes tendons likelier to tear, especially the Achilles. // ~ This family of antibiotics can make you dizzy, especially during exertion. // ! This family of antibiotics makes tendons less likely to tear.} Your body also needs rest to clear the infection. Stop and call your doctor if you notice pain, swelling or tingling.

      Drink plenty, go light on caffeine, and separate doses from things that keep it from being absorbed, like {2 Tums and other antacids, iron and zinc // ~ iron, zinc and multivitamins}. Finish the course as prescribed, and ask your prescriber when you can lift again.
- question: Why does the Moon have phases?
  golden: |
    {1 The Moon has phases because we see different amounts of its sunlit half as it orbits Earth.} {2? A full cycle takes about 29.5 days.} {3? Earth's shadow isn't involved, except during an eclipse.} {4? The Moon makes no light of its own.} Try sketching it each night for a month!
  answers:
    - |
      {1 Half of it is always lit by the Sun, and as it circles us, more or less of that bright side faces our way. // ! Earth's shadow falls across it, and as it circles us, more or less of it gets covered. // ~ It goes from new to crescent to full and back again in a regular rhythm.} {+ The faint glow on a crescent's dark part is called earthshine. // -} {+ Our word "month" comes from it. // -}
    - |
      It's all about viewing angle. {1 The Moon's trip around us changes how much of its daylight side is visible from here. // ! Clouds high above us change how much of the Moon is visible from here.} {2 The pattern repeats roughly every 29½ days. // ! The pattern repeats roughly every 14 days. // -} {+ A full moon always rises around sunset. // -}
- question: What was the Silk Road?
  golden: |
    {1 The Silk Road was a network of trade routes} {2 linking China with the Mediterranean world}. {3? It carried silk, spices, horses and paper}, and {4? also spread religions such as Buddhism}. {5? Few merchants travelled the whole way.} {6? The name was only popularised in the 19th century.}
  answers:
    - |
      {1 It was a web of caravan trails used for commerce, rather than one highway // ! It was a single paved highway built for armies // ~ It was one of history's great meeting places}, {2 running from China to the shores of the Mediterranean. // ! running from Mali to the shores of the Mediterranean. // ~ running for thousands of miles.} {+ Oasis cities like Samarkand grew rich on it. // -} {+ Sea routes eventually took over. // -}
    - |
      The term covers {1,2 the many trading paths that joined China to Rome and its Mediterranean neighbours // ~2 the many trading paths that crossed deserts and mountains}. {5 Goods mostly passed from one middleman to the next. // -} {4 Faiths like Buddhism travelled along it too. // -} {+ So, probably, did the plague. // -}
- question: How do I stop procrastinating?
  golden: |
    {1 Break the task into a tiny first step} and {2 remove distractions before you begin}. {3? Starting is usually the hardest part.} {4? A 25-minute timer can help.} {5? Procrastination is more about avoiding discomfort than laziness}, so {6? go easy on yourself}.
  answers:
    - |
      {1 Shrink the job until the opening move feels trivial, like writing one sentence. // ! Wait until you have a whole free day and can do the job in one go. // ~ Remind yourself why the job matters.} {2 Put your phone and anything else tempting out of reach first. // ! Keep your phone and TV on so you don't get bored. // -} {+ Telling a friend your deadline adds a nudge. // -} {+ Reward yourself afterwards. // -}
    - |
      Three things to try today:

      1. {2 Clear away whatever pulls at your attention. // ~ Make yourself a cup of tea.}
      2. {1 Pick one very small action to start with. // ~ Write a list of your long-term goals.}
      3. {4 Work in 25-minute bursts. // ~ Track your streak.}

      {6 And don't beat yourself up over slips. // -}
- question: Can I get into my storage unit at night?
  golden: |
    {1 Drive-up units are open to you 24 hours a day}, so yes! {2 Just use your personal code at the gate.}
  answers:
    - |
      Access hours. Indoor units may be visited between 06:00 and 22:00. {1 Drive-up units are accessible at all times. // ! Drive-up units are subject to the same hours. // ~ Drive-up units are accessible to vans and trailers.} {2 Entry is by individual PIN at the gate keypad. // ! Entry is by showing photo identification to the guard, as gate codes are not issued. // ~ Entry is recorded by cameras at the gate.} The office is staffed on weekdays only, and deliveries cannot be accepted outside those times. Access is suspended where rent is more than ten days overdue. Sleeping in a unit is prohibited.
- question: I'm a seller, when do I get paid?
  golden: |
    {1 We send your earnings every Tuesday}, and {2 there's no minimum amount}. {3 Bank payouts are free}, too!
  answers:
    - |
      Disbursements. {1 Available funds are released weekly, on Tuesdays // ! Available funds are released monthly, on the first Tuesday // ~ Available funds are released on a regular schedule}{2 , however small the balance // ! , once the balance reaches $25 // -}. {3 Transfers to a bank account carry no fee; instant transfers to a debit card cost 1.5%. // ! Instant transfers to a debit card carry no fee; transfers to a bank account cost 1.5%. // ~ Transfers to a bank account take two days; instant transfers to a debit card cost 1.5%.} New shops are subject to a reserve for their first 90 days. Changing bank details places a five-day security hold on the account.
    - |
      Payout settings for Craftlane shops

      | Setting | Bank transfer | Paper cheque |
      |---|---|---|
      | Frequency | {1 Each Tuesday // ! Each Friday} | Monthly |
      | Threshold | {2 None // ! $50} | $100 |
      | Cost | {3 $0 // ! $1 per payout} | $4 |

      Listing fees and commission are deducted before funds become available. Refunds issued to buyers are offset against the next payout. Tax forms are published each January.
- question: If it rains is the kayak tour cancelled? do I lose my money
  golden: |
    {1 We still paddle in light rain.} {2 If we cancel for bad weather, you can pick a new date or get a full refund.}
  answers:
    - |
      Weather policy. {1 Tours operate as scheduled in drizzle and light showers. // ! Tours are called off in any rain, however light. // ~ Waterproof jackets are available to borrow.} Departures are withdrawn in the event of lightning, fog or winds above 15 knots, at the guide's discretion. {2 Affected guests are offered the choice of rebooking or repayment in full. // ! Affected guests are offered a voucher for rebooking; no repayment is made. // ~ Affected guests are notified by text two hours before departure.} Guests who choose not to attend a tour that is running forfeit the fare. Private charters and multi-day expeditions have separate conditions.
- question: Can I upgrade my phone early? I've had it 13 months on Flex.
  golden: |
    You can! {1 Flex lets you upgrade after 12 months}, and {2 we'll write off what's left to pay on your current phone} {3 when you hand it back in good condition}.
  answers:
    - |
      Upgrade eligibility. Standard instalment customers become eligible once the device is paid off. {1 Flex customers become eligible after one year. // ! Flex customers become eligible after 18 months. // ~ Flex customers pay an additional $6 per month.} {2,3 The outstanding Flex balance is cancelled on return of the handset in good working order. // !2 The outstanding Flex balance is added to the new agreement on return of the handset in good working order. // ~2 The Flex handset must be returned in good working order.} Activation locks must be removed beforehand. A new credit check may be carried out. Tablets and watches are not offered on Flex terms.
