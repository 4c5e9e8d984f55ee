- question: cough for 2 months now, not sick tho
  golden: |
    {1 Postnasal drip (upper airway cough syndrome) can cause a chronic cough.} {2 Gastroesophageal reflux disease (GERD) can cause a chronic cough.} {3 Asthma can cause a chronic cough.}
  answers:
    - |
      At eight weeks it counts as chronic and deserves a checkup. Frequent causes are {1 mucus trickling down the back of your throat // ~ irritation left over from a virus}, {2 acid coming up from the stomach // silent reflux // ~ dry indoor air}, {3 asthma // ~ bronchitis}, smoking and certain blood pressure pills. {+ It's common to have more than one cause at once. // Honey in a warm drink can soothe it.} Your doctor will listen to your chest and may order an X-ray. Go sooner if you've coughed up blood, lost weight or had night sweats.
    - |
      Most lingering coughs have a treatable explanation. {3 Asthma can show up as coughing alone. // ~ Asthma can cause wheezing and chest tightness.} {2 GERD is another culprit, even without heartburn. // ~ Hard coughing can push stomach acid upward.} {1 Drainage from the sinuses does it too. // ~ Postnasal drip can cause bad breath. // -} Notice whether it's worse at work, around pets or at certain times of day. {+ Cough syrups seldom help much. // !2 Reflux can't make you cough, so cross that off.} Please book an appointment, because less common lung conditions should be ruled out after this long.
- question: how do i make a good pasword
  golden: |
    {1 Longer passwords are harder to crack than shorter ones.} {2 A password should not be reused across accounts.} {3 A password manager such as Bitwarden, 1Password or KeePass can store passwords securely.}
  answers:
    - |
      Pick a few random words and throw in a number or symbol if the site insists. {1 The more characters, the tougher it is to break. // ~ The less personal it is, the tougher it is to guess. // ! Length makes no difference to cracking.} {2 Give every site its own. // ~ Don't share it with other people.} {3 Bitwarden can keep them all safe for you. // ~ A notebook in a locked drawer can keep them safe.} {+ Turn on two-step login where you can. // !2 Once you have a great one, use it everywhere.} For work accounts, follow your IT department's policy.
    - |
      A few simple rules go a long way:

      - Avoid birthdays, pet names and keyboard patterns.
      - {2 Never recycle one between logins. // ~ Change it after any breach.}
      - {1 Go long, since short ones fall faster. // ~ Longer passwords are harder to remember than shorter ones.}
      - {3 Keep them in a password manager. // ~ Watch out for fake password manager apps.}

      Your email account matters most, because it can be used to reset all the others. {+ Passkeys are even better where they're offered. // Have I Been Pwned shows whether you were in a leak.}
- question: antibiotics for my cold?
  golden: |
    {1 The common cold is caused by viruses such as rhinoviruses, coronaviruses and adenoviruses.} {2 Unnecessary antibiotic use contributes to antibiotic (antimicrobial) resistance.}
  answers:
    - |
      They won't help, {1 because colds are viral // ~ because colds clear up by themselves // ! because colds are fungal}. {2 Taking them needlessly also breeds bacteria that the drugs can't kill. // ~ Taking them needlessly also risks diarrhea and rashes.} Rest, fluids, saline spray and a simple painkiller are your best bet, and you should be on the mend in seven to ten days. {+ Green mucus alone doesn't mean that you need them. // !2 Extra courses have no effect on resistance.} See a doctor if you're short of breath, have a high fever or get worse after starting to improve.
    - |
      Probably not. {1 A rhinovirus or similar bug is behind it. // ~ Colds spread through droplets and unwashed hands.} Doctors save antibiotics for things like strep throat or bacterial pneumonia, {2 since overuse fuels superbugs // ~ and resistant infections may need stronger ones // ~ since they can have side effects}. For now, try honey for the cough, lozenges for the throat and a steamy shower for congestion. {+ Don't take anyone's leftover pills. // Limit decongestant sprays to three days.} A pharmacist can suggest something suitable if you have other conditions or take regular medicines.
- question: neighbors tree hangs over my yard can i cut it
  golden: |
    {1 A property owner may trim overhanging branches up to the property line (boundary).} {2 A person who damages or kills a neighbor's tree can be liable for damages.}
  answers:
    - |
      {1 Generally you can cut back whatever is on your side, as far as the boundary. // ~ Generally it depends on where the property line runs. // ! Generally you can cut it right back to the trunk, past the boundary.} Have a friendly word first, and check whether it's a protected species. {2 If your pruning kills it, you may have to pay. // ~ If it falls and damages your house, your neighbor may be liable.} {+ Avoid nesting season. // ! Your neighbor has to reimburse the cost of the work.} An arborist can do the job safely, and a local attorney can advise if there's a dispute.
    - |
      Rules vary, but the usual position is:

      - {1 Trimming to the property line is allowed. // ~ Overhanging branches are a common source of disputes.}
      - You can't enter their land without permission.
      - {2 You can be sued for harming the tree. // ~ Heavy pruning can damage or kill a tree. // ! You can't be held responsible for harming the tree.}

      Take photos before and after, and put any agreement in writing. {+ Call the utility if there are power lines nearby. // -} If you're not sure who owns it, a survey will settle that.
- question: whats bad about low sodium in blood
  golden: |
    {1 Hyponatremia (low blood sodium) can cause confusion.} {2 Drinking excessive amounts of water can cause hyponatremia.} {3 Thiazide diuretics such as hydrochlorothiazide and chlorthalidone can cause hyponatremia.}
  answers:
    - |
      When it drops, cells swell, including those in the brain. That can bring headache, nausea, {1 disorientation // muddled thinking // ~ muscle cramps} and, in severe cases, seizures. Causes include heart or liver failure, hormone problems, {2 overdoing water intake // ~ heavy sweating} and {3 water pills like HCTZ // thiazides // ~ some antidepressants}. {+ Older adults are most at risk. // !2 No amount of water can dilute it, so drink endlessly.} Don't try to fix it yourself with salt tablets, since the right treatment depends on the cause. Ask your doctor what your result means.
    - |
      A mild dip may cause nothing at all, but a fast fall is an emergency. {1 People can become confused. // ~ It's easily confused with ordinary tiredness.} {3 Chlorthalidone and related diuretics are a frequent cause. // ~ Thiazide diuretics can cause low potassium. // ! Chlorthalidone and related diuretics protect against it.} {2 So is gulping far more water than you need. // ~ Vomiting and diarrhea can cause it. // -} {+ The normal range is about 135 to 145. // It has to be corrected slowly.} Get urgent help if someone is hard to wake, and otherwise follow up with whoever ordered the test.
- question: how much emergency fund n where to keep it
  golden: |
    {1 An emergency fund should cover three to six months of living expenses.} {2 An emergency fund should be kept in an easily accessible account, such as a high-yield savings or money market account.}
  answers:
    - |
      {1 Aim for 3 to 6 months of what you spend. // ~ Aim for enough to get you through a rough patch. // ! Aim for 3 to 6 weeks of what you spend.} Count rent, food, utilities, insurance and minimum debt payments. {2 Park it somewhere you can reach quickly, like a savings account. // ~ Keep it apart from your everyday spending money. // ! Lock it in a five-year CD.} {+ A first goal of $1,000 is a good start. // !2 Tying it up in property is the smartest home for it.} Automate a transfer each payday, and talk to a financial planner if your income is irregular.
    - |
      It's there for job loss, medical bills and urgent repairs. {2 A high-yield savings or money market account is the right spot. // ~ High-yield savings accounts have variable rates.} {1 The standard target is between a quarter and half a year of living costs. // ~ Review your living expenses every three to six months.} Build it gradually with tax refunds and bonuses, and refill it after you use it. {+ Check that the bank is FDIC-insured. // Freelancers often like a bigger cushion.} If you share your rough monthly budget, I can help you work out a plan.
- question: methotrexate for RA what shud i know
  golden: |
    {1 Methotrexate for rheumatoid arthritis is taken once a week.} {2 Folic acid (folate) supplements reduce the side effects of methotrexate.} {3 Methotrexate can cause liver damage (hepatotoxicity).}
  answers:
    - |
      It's the usual first treatment and takes a couple of months to kick in. {1 It's a weekly dose, never a daily one. // ~ It comes as tablets or an injection. // ! It's a daily dose, never a weekly one.} It can cause nausea, mouth sores, low blood counts and {3 harm to the liver // ~ lung inflammation}. {2 Folic acid makes it easier to tolerate. // ~ It works partly by blocking folate.} {+ It must not be used in pregnancy. // -} Keep up with your blood tests, and call your rheumatology team if you get a fever or a new cough.
    - |
      The key points:

      - {1 Take it just one day in seven. // ~ Have blood tests once a week at first.}
      - {2 You'll get a folate tablet to cut down side effects. // ~ Tell your doctor about any supplements, including folic acid. // ! Avoid folate, which worsens side effects.}
      - {3 Limit alcohol, since the drug can injure your liver. // ~ Limit alcohol, since drinking can injure your liver.}
      - Avoid the antibiotic trimethoprim.

      {+ Ask before having any live vaccine. // !1 Keep it by your toothbrush so you remember it each morning.} Your pharmacist can check for other interactions.
- question: car ac blowing warm
  golden: |
    {1 A refrigerant (Freon) leak can cause a car's air conditioning to blow warm air.} {2 A failed compressor can cause a car's air conditioning to blow warm air.}
  answers:
    - |
      First make sure it's set to cold with recirculation on. After that, the likely causes are {1 gas that has leaked out of the system // escaping refrigerant // ~ a blocked condenser}, a blown fuse, a stuck blend door, {2 a dead compressor // ~ a dead cooling fan} or a bad pressure switch. {+ A clogged cabin filter mostly causes weak airflow. // !1 Losing refrigerant wouldn't change the temperature.} A shop can put gauges on it and tell you quickly, and it's worth getting a written quote before approving any work.
    - |
      How it failed is a good clue. {1 A slow fade over months suggests a Freon leak. // ~ Freon is harmful to the environment, so it mustn't be vented.} {2 A sudden stop may mean that the compressor has given out. // ~ The compressor is driven by a belt from the engine.} If it's cold on the highway but warm in traffic, suspect the radiator fan. {+ DIY recharge cans are easy to overfill. // ! Repairs are covered for life under federal law.} I'd have a certified technician look at it, as the system is under high pressure.
- question: pink eye how do i not spread it
  golden: |
    {1 Frequent handwashing reduces the spread of conjunctivitis (pink eye).} {2 People with conjunctivitis should not share personal items such as towels, pillowcases or eye makeup.} {3 People with conjunctivitis should stop wearing contact lenses until it clears.}
  answers:
    - |
      It passes easily by touch, so {1 wash your hands often // ~ keep your hands away from your eyes} and wipe down phones and doorknobs. {2 Keep your towels and pillows to yourself. // ~ Launder towels and pillowcases in hot water.} {3 Wear glasses instead of contacts until it's gone. // ~ Clean your contact lenses extra carefully. // ! Keep wearing your contacts as usual.} {+ Stay out of swimming pools for now. // !2 One hand towel for the whole family is fine.} Most cases clear in a week or two, but see a doctor promptly for pain, light sensitivity or blurred vision.
    - |
      Assume that you're contagious while the eye is weepy.

      - {2 Don't lend out washcloths or mascara. // ~ Replace old mascara when it's over.}
      - {1 Soap and water on your hands, many times a day. // ~ Wash the eyelids with clean water, many times a day.}
      - Use a fresh cotton pad for each eye.
      - {3 No lenses till you've recovered. // ~ Contact lens wearers are more prone to it.}

      {+ A cool compress eases the irritation. // The allergic kind isn't catching.} A pharmacist can tell you whether drops would help.
- question: appendicitis signs? my side hurts
  golden: |
    {1 Appendicitis typically causes pain in the lower right abdomen.} {2 Appendicitis can cause loss of appetite (anorexia).} {3 An untreated appendix can rupture (perforate).}
  answers:
    - |
      The ache often begins near the navel {1 and settles low on the right // ~ and sharpens over several hours // ! and settles low on the left}. It's usually worse with coughing or walking. You may also have a mild fever, nausea, {2 no interest in food // ~ bloating} or a change in bowel habits. {3 Don't wait, because it can burst. // ~ Don't wait, because it may need surgery.} {+ Avoid laxatives until you've been seen. // !3 It never bursts, so there's no hurry.} If this sounds like you, go to the emergency department now.
    - |
      Side pain has many causes, including gas, kidney stones and ovarian cysts. These features point toward the appendix:

      - {1 Pain in the right lower belly // ~ Steady pain in the belly}
      - {2 Not feeling hungry // ~ Feeling sick after eating}
      - Vomiting
      - A temperature

      {3 Without treatment it may perforate. // ~ A ruptured ovarian cyst can feel similar. // -} {+ Symptoms can be less typical in children and in pregnancy. // Have someone else drive you.} Only an exam and a scan can confirm it, so get seen today if the pain is getting worse.
