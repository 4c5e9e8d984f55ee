- question: doc put me on prednisone for a month, side effects?
  golden: |
    {1 Prednisone (Deltasone) can raise blood glucose.} {2 Prednisone (Deltasone) can cause insomnia.} {3 Prednisone should not be stopped abruptly after prolonged use.}
  answers:
    - |
      It works quickly, but you'll probably notice it. Common effects over a few weeks:

      - A bigger appetite and some puffiness
      - {2 Trouble sleeping // ~ Heartburn // Lying awake at night}
      - Mood swings
      - {1 Higher blood sugar // ! Lower blood sugar // ~ Higher blood pressure}

      Take it with breakfast and go easy on salt. {3 After that long on it, you need to come off in steps rather than all at once. // ! After that long on it, you can quit all at once whenever you like. // ~ After that long on it, your doctor may want to see you again.} Call the office for a fever, black stools or vision changes.
    - |
      Steroids damp down inflammation throughout the body, so the effects are wide-ranging and mostly fade afterwards. {2 Many people feel wired and can't sleep, which is why morning dosing is advised. // ~ Many people feel hungry or short-tempered, so warn your family.} {1 It can send glucose readings up, which matters most if you have diabetes. // ~ Let your doctor know if you have diabetes or glaucoma.} You'll pick up infections more easily, so keep away from anyone with chickenpox. {3 Never quit suddenly, since your adrenal glands need time to restart. // -} {+ Ask before using ibuprofen with it. // -} Your pharmacist can answer questions along the way.
- question: is my money safe if my bank goes bust
  golden: |
    {1 The FDIC insures deposits up to $250,000 per depositor, per bank, per ownership category.} {2 FDIC insurance does not cover stocks or mutual funds.}
  answers:
    - |
      In the US, almost certainly. {1 The FDIC guarantees $250,000 for each person at each bank, in each type of account ownership. // ! The FDIC guarantees $100,000 for each person at each bank, in each type of account ownership. // ~ The FDIC guarantees deposits up to a generous limit that most people never reach.} You don't need to sign up, and customers usually have access again by the next business day. Things outside that protection include {2 stocks, mutual funds, crypto and safe deposit boxes // ~ annuities, crypto and safe deposit boxes}, even when sold by the bank.

      Credit unions have an equivalent scheme through the NCUA. {+ Be careful with apps that aren't banks themselves. // ! You must file a claim within 48 hours or lose the money.} An adviser can help with larger balances.
    - |
      Look for the "Member FDIC" sign, or search the BankFind tool. When a bank fails, regulators typically sell it over a weekend and your card keeps working. {1 Coverage is a quarter of a million dollars per depositor, per institution and per ownership category. // ! Coverage is a quarter of a million dollars per depositor in total, however many banks you use.} {2 It's for checking, savings and CDs, and doesn't extend to shares or funds. // ! It's for checking, savings and CDs, and extends to shares and funds too. // ~ It's funded by premiums that the banks pay.} You'd still owe any loans, just to a new owner. Speak to a financial planner if you've just sold a house.
- question: my old dog is drinking tons of water lately
  golden: |
    {1 Increased thirst in dogs can be a sign of diabetes mellitus.} {2 Increased thirst in dogs can be a sign of Cushing's disease (hyperadrenocorticism).} {3 Water should not be withheld from a dog with increased thirst.}
  answers:
    - |
      That's worth a vet visit this week. Heat or a switch to dry food can explain it, but in seniors the usual suspects are {1,2 kidney disease, diabetes and Cushing's // ~2 kidney disease, diabetes and liver trouble // ~1 kidney disease, Cushing's and a womb infection}. Many of these are very manageable when caught early.

      {3 Keep the bowl full, even if there are accidents indoors. // ! Take the bowl away for most of the day to prevent accidents indoors. // ~ Offer extra trips outside, so there are fewer accidents indoors.} Measure how much goes in 24 hours and take a fresh urine sample along. Go the same day if there's vomiting or weakness.
    - |
      Vets call this polydipsia, and simple blood and urine tests usually find the reason. Possibilities include:

      - Failing kidneys
      - {1 Sugar diabetes, often with weight loss // ~ High calcium, sometimes from a tumour}
      - {2 Overactive adrenal glands making too much cortisol (Cushing's) // ~ A bladder infection}
      - Medicines such as steroids

      {3 Don't ration the water, as your dog could dehydrate fast. // ~ Don't scold your dog for any puddles.} Note changes in appetite, coat and energy to tell the vet. {+ Twice-yearly check-ups are a good idea at this age. // -}
- question: neighbours tree hangs over my fence can i chop it
  golden: |
    {1 A property owner may trim a neighbor's overhanging branches up to the property line.} {2 A person who kills or damages a neighbor's tree can be liable for damages.}
  answers:
    - |
      Partly. {1 You can generally cut back whatever is on your side, as far as the boundary. // ! You can generally cut back as far as the trunk, even on their side. // ~ You can generally ask them to deal with whatever is on your side.} You'd normally pay for the work yourself, and you can't step onto their land without permission. {2 Go carefully, because if the tree dies or is harmed you could have to compensate them. // ~ Go carefully, because heavy pruning can stress or unbalance a tree. // ! If the tree dies or is harmed, that's their loss and you owe nothing.}

      A friendly chat first avoids most feuds. Check for protected-tree rules and nesting birds, and ask a local lawyer if the boundary is disputed.
    - |
      Rules differ by area, so start with your council or city office. {1,2 In most places you're free to prune overhang to the property line, but you can be sued for the cost if you ruin the tree. // ~2 In most places you're free to prune overhang to the property line, but it's polite to give notice. // ~1 In most places there's a procedure for tree disputes, and you can be sued for the cost if you ruin the tree.} Take photos before and after. A certified arborist will know the best season for the species. If a limb looks dead or dangerous, tell your neighbour in writing. Mediation is cheaper than court.
- question: always tired and my periods are super heavy
  golden: |
    {1 Heavy menstrual bleeding can cause iron deficiency anemia.} {2 Vitamin C increases the absorption of iron.}
  answers:
    - |
      The two may be linked. {1 Losing a lot of blood each month can drain your iron and leave you anemic. // ~ Losing sleep to cramps and night-time changes can leave you drained.} Ask your doctor for a blood count, ferritin and thyroid test, and about causes such as fibroids. Treatments like tranexamic acid or a hormonal IUD can lighten things a lot.

      Good foods are red meat, lentils and spinach. {2 Pair them with something rich in vitamin C so you take up more of the iron. // ! Keep them away from vitamin C, which blocks the iron. // ~ Pair them with plenty of fruit and vegetables for overall health.} Get urgent care if you soak a pad every hour or feel faint.
- question: What's a leap year for?
  golden: |
    {1 Leap years keep the calendar in step with Earth's orbit}, {2? which takes about 365.24 days}. {3? An extra day is added to February every four years.} {4? Century years are skipped unless they divide by 400}, {5? so 2000 was a leap year and 1900 wasn't}.
  answers:
    - |
      {1 They stop our dates drifting away from the planet's real trip round the Sun. // ! They stop our dates drifting away from the phases of the Moon. // ~ They're an old tradition that goes back to the Romans.} {+ Without them, northern summer would eventually arrive in December. // -} {+ People born on 29 February are called leaplings. // -}
    - |
      {2 A lap of the Sun takes roughly a quarter-day more than 365. // ! A lap of the Sun takes roughly a quarter-day less than 365.} {1,3 Adding 29 February every fourth year realigns the calendar with the orbit. // !1 Adding 29 February every fourth year realigns clocks with daylight saving time, and has nothing to do with the orbit.} {+ Pope Gregory XIII fine-tuned the system in 1582. // -}
- question: How do I keep cut flowers fresh longer?
  golden: |
    {1 Trim the stems} and {2 change the water every couple of days}. {3? Cutting at an angle helps them drink.} {4? Strip off leaves below the waterline, since they rot.} {5? A cool spot away from the fruit bowl helps too}, as {6? ripening fruit gives off ethylene}.
  answers:
    - |
      {2 Give them fresh water about every other day // ! Leave them in the same water until they're done // ~ Give them a nice tall vase}, and {1 snip a little off the bottom of each stalk // ! avoid cutting the stalks // ~ handle the petals gently}. {+ The sachet of flower food really does help. // -} {+ Daffodils are best kept on their own. // -} Enjoy them!
    - |
      Bacteria are the enemy, so start with a spotless vase. {1,2 Recut the ends and refresh the water every two days or so. // ~2 Recut the ends with sharp scissors. // ~1 Refresh the water every two days or so.} {4 Remove any foliage that would sit underwater. // -} {+ Pennies and aspirin don't do much. // -}
- question: What does DNA do?
  golden: |
    {1 DNA stores the genetic instructions for building and running an organism.} {2? It's shaped like a double helix} and {3? written in four bases: A, T, C and G}. {4? Stretches called genes code for proteins.} {5? Humans have about three billion base pairs.} Want to hear how it's copied?
  answers:
    - |
      {1 It's the inherited recipe book that tells a living thing how to grow and function. // ! It's the fuel that a living thing burns to grow and function. // ~ It's a long molecule found in nearly every cell you have.} {+ Uncoiled, one cell's worth would stretch about two metres. // -} {4 Each gene spells out a protein. // ! Each protein spells out a gene. // -}
    - |
      {1 It holds the information cells need to make and maintain a body. // ! It carries oxygen to the cells that make up a body.} {3 The alphabet has just four letters, A, C, G and T. // -} {+ You get half from each parent. // -} {+ Rosalind Franklin's X-ray images helped reveal its structure. // -}
- question: I'm going to be late paying my electric bill this month
  golden: |
    Thanks for letting us know. {1 You can push your due date back by up to 14 days}, and {2 there's no late fee if you ask before the bill is due}.
  answers:
    - |
      Payment extensions. {1 Residential customers may defer a due date by a maximum of two weeks. // ! Residential customers may defer a due date by a maximum of five days. // ~ Residential customers may choose between monthly and quarterly billing.} {2 The $10 late charge is not applied where the request precedes the original due date. // ! The $10 late charge is applied even where the request precedes the original due date. // ~ Requests may be made online or through the automated phone line.} Balances over $500 may be eligible for an instalment plan. Budget Billing spreads annual costs evenly and is open to accounts in good standing. Commercial accounts should contact the business desk.
- question: can i take my guitar on the plane
  golden: |
    Yes, {1 your guitar can come in the cabin in place of your carry-on bag}, {2 as long as it fits in the overhead bin}. {3 If it doesn't, we'll check it at the gate for free.}
  answers:
    - |
      Musical instruments. {1 Guitars and violins are accepted on board as a substitute for the standard cabin bag // ! Guitars and violins are accepted in the hold only // ~ Guitars and violins should be packed in a rigid case}{2 , provided they can be stowed in an overhead locker // -}. Cellos require the purchase of an adjacent seat. {3 Items too large to stow are tagged at the gate and carried below without charge. // ! Items too large to stow are tagged at the gate and carried below for a $65 charge. // ~ Items too large to stow are referred to the gate agent.} Strings should be loosened before travel. Amplifiers and sports equipment are subject to normal baggage fees.
- question: Do I have to put in a card for the trial?
  golden: |
    Nope, {1 no card needed}! {2 You get 21 days with all the Business features}, and {3 afterwards you simply drop to the free plan}.
  answers:
    - |
      Trial accounts. {1 Payment details are not collected at sign-up. // ! Payment details are collected at sign-up but not charged. // ~ No payment is taken during the trial.} {2 The complete Business feature set is enabled for three weeks. // ! A limited selection of Business features is enabled for three weeks. // ~ The complete Business feature set is described on the pricing page.} Enterprise functions such as audit logs require a sales demonstration. {3 On expiry, the workspace reverts to the Free tier. // ! On expiry, the workspace is locked until a subscription is bought. // ~ On expiry, the workspace owner receives an email.} Each organisation is entitled to one trial. Annual billing is discounted by 15%.
    - |
      Starting an evaluation requires {1 only a work email address; a credit card is not requested // ! a work email address and a credit card}. {2 It lasts 21 days and is equivalent in every respect to Business. // ! It lasts 7 days and is equivalent in every respect to Business.} Colleagues may be invited at any point. {3 Accounts that do not subscribe continue on Free. // -} The Free tier is limited to three projects and 1 GB of attachments. Non-profit organisations may apply for reduced rates.
- question: I need to move my dentist appointment on Friday
  golden: |
    No problem! {1 Rescheduling is free with 24 hours' notice}, and {2 you can do it through the link in your reminder text}.
  answers:
    - |
      Changing an appointment. {1 No fee arises where a booking is moved at least one full day ahead. // ! No fee arises where a booking is moved at least three full days ahead; otherwise £30 is due. // ~ Patients are asked to give as much warning as possible when moving a booking.} Missed appointments are charged at £30. {2 The SMS reminder contains a link through which a new time can be chosen. // ~ The SMS reminder contains a link to directions and parking information. // ! Changes cannot be made from the SMS reminder and require a telephone call.} Patients arriving more than ten minutes late may be asked to rebook. Emergency slots are released daily at 8:00.
