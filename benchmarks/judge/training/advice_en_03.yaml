- question: ringing in ears wont stop whats it from
  golden: |
    {1 Exposure to loud noise can cause tinnitus (ringing in the ears).} {2 Earwax (cerumen) blockage can cause tinnitus.} {3 Medications such as aspirin, loop diuretics and aminoglycoside antibiotics can cause tinnitus.}
  answers:
    - |
      That's called tinnitus, and it's very common. It can come from age-related hearing loss, {1 concerts or noisy machinery // noise damage // ~ head or neck injuries}, {2 a plug of wax // ~ an ear infection}, jaw problems or {3 certain drugs, like high-dose aspirin // side effects of some medicines // ~ certain conditions, like high blood pressure}. {+ Stress and poor sleep can make it more noticeable. // A fan at night can help mask it.} See a doctor if it has lasted more than a week or two, and go urgently if it's in one ear only, pulses with your heartbeat or comes with sudden hearing loss.
    - |
      It's a symptom rather than a disease, so the first step is an ear exam. {2 Sometimes built-up wax is to blame. // ~ Earwax can be softened with olive oil drops.} {1 Often it follows years of high volume. // ~ Tinnitus can make loud noise feel more uncomfortable. // ~ Often it seems loudest in a quiet room.} {3 Some antibiotics and water pills can set it off as well. // ~ No medication, aspirin included, will cure it. // ! Medicines are never the cause.} {+ Don't poke around with cotton buds. // !2 Wax can muffle sound but won't make your ears ring.} An audiologist can test your hearing and suggest sound therapy, which many people find helpful.
- question: roth vs traditonal ira diff?
  golden: |
    {1 Contributions to a traditional IRA (individual retirement account) may be tax-deductible.} {2 Qualified withdrawals from a Roth IRA are tax-free.} {3 Traditional IRAs are subject to required minimum distributions (RMDs).}
  answers:
    - |
      It mostly comes down to when you pay tax. {1 With a traditional account you can often write off what you put in. // ~ With a traditional account your investments grow tax-deferred. // ! With a traditional account there's never a write-off for what you put in.} {2 With a Roth, you owe nothing on qualified money taken out in retirement. // ~ With a Roth, you put in money that's already been taxed.} {3 The traditional kind also forces yearly withdrawals in your seventies. // ~ Both kinds have yearly contribution limits. // ! Only the Roth forces yearly withdrawals in your seventies.} {+ You can hold both at once. // ! The government matches your first $1,000 in either.} A tax adviser can run the numbers for you.
    - |
      Here's a quick comparison:

      - **Traditional:** {1,3 possible deduction now, with mandatory distributions later // ~3 possible deduction now, with income tax due later // ~1 open to any earner, with mandatory distributions later}
      - **Roth:** {2 income limits apply, and qualified withdrawals aren't taxed // ~ income limits apply, and you can contribute at any age // ! income limits apply, and qualified withdrawals are taxed as income}

      As a rule of thumb, a Roth suits people who expect a higher bracket later on. {+ Early withdrawals of earnings can bring a penalty. // The annual limit is shared between the two.} Check the current IRS figures or talk with a financial planner before deciding.
- question: lisinopril making me cough??
  golden: |
    {1 ACE inhibitors such as lisinopril, ramipril and enalapril can cause a dry cough.} {2 Angiotensin receptor blockers (ARBs) such as losartan are an alternative to ACE inhibitors.} {3 ACE inhibitors can cause angioedema.}
  answers:
    - |
      {1 Very possibly, as a nagging tickly cough is a classic side effect. // ~ Coughs have many causes, such as colds, asthma and reflux. // ! Unlikely, as this drug doesn't cause coughing.} Cough syrup rarely does much. {2 Your doctor could switch you to losartan or valsartan. // ~ Your doctor could switch you to amlodipine or a diuretic.} {3 Rarely, the drug makes the lips, tongue or throat swell, which is an emergency. // ~ Sometimes the drug raises potassium, which needs a blood test. // -} {+ Don't stop it without a replacement plan. // Note down when the cough started.} Get checked sooner if you have a fever, are short of breath or cough up blood.
    - |
      Lisinopril relaxes blood vessels and protects the heart and kidneys. Its side effects include dizziness, headache, {1 a persistent dry cough // ~ a dry mouth} and, rarely, {3 angioedema // deep swelling of the face // ~ jaundice}. {2 People who can't tolerate it usually do well on an ARB. // ~ ARBs such as losartan should be avoided in pregnancy, like ACE inhibitors. // ! ARBs are no substitute for it.} {+ Side effects can take a few weeks to clear after a change. // !1 A cough, though, must be coming from something else.} Give your prescriber a call, since there are lots of ways to treat blood pressure and you shouldn't have to put up with feeling bad.
- question: going to peru, how not to get altitude sicknes
  golden: |
    {1 Gradual ascent helps prevent altitude sickness (acute mountain sickness).} {2 Acetazolamide (Diamox) can be used to prevent altitude sickness.} {3 Descent is the most effective treatment for severe altitude sickness.}
  answers:
    - |
      Cusco is at about 3,400 m, so it's worth planning for. {1 Go up in stages, with a few nights lower down first. // ~ Go easy on exercise for the first few days. // ! Get to your highest point as quickly as you can.} Drink water, eat light meals and skip alcohol. {2 Ask a travel clinic about preventive Diamox. // ~ Ask a travel clinic about ibuprofen for headaches.} {3 If you get seriously ill, nothing works better than heading downhill. // ~ If you get seriously ill, many hotels can supply oxygen.} {+ Locals swear by coca tea, though the evidence is thin. // !3 Even if it's severe, pressing on upward is the best cure.}
    - |
      Fitness doesn't protect you, so everyone should take precautions.

      - **Before:** {2 see your doctor, who may prescribe acetazolamide to ward it off // ~ see your doctor about vaccines // ~ know that acetazolamide can cause tingling fingers}
      - **During:** {1 gain height slowly // ~ stay warm and rested} and avoid sleeping pills
      - **Danger signs:** confusion, stumbling or breathlessness at rest, {3 for which going lower is the key treatment // ~ which are signs of severe altitude sickness}

      {+ Check that your insurance covers trekking at height. // The sun is fierce up there, so pack sunscreen.} Have a wonderful trip!
- question: gout flare again. what shoud i not eat
  golden: |
    {1 Purine-rich foods such as red meat, organ meats and shellfish can trigger gout attacks.} {2 Alcohol, especially beer, can trigger gout attacks.} {3 Allopurinol lowers uric acid levels.}
  answers:
    - |
      Ouch, sorry. The usual triggers are {1 liver, steak and shrimp // high-purine foods // ~ crash diets}, sugary sodas, {2 beer and spirits // booze // ~ fruit juice} and dehydration. Low-fat dairy, vegetables, cherries and coffee are all fine. Diet only goes so far, though. {3 With repeat attacks, ask about allopurinol to bring your urate down. // ~ With repeat attacks, ask about colchicine to calm the inflammation. // ~ Allopurinol can occasionally cause a rash.} {+ Ice and elevation help in the meantime. // !2 A few cold lagers will help flush it out.} See a doctor today if you have a fever, since an infected joint can look similar.
    - |
      Gout happens when uric acid forms crystals in a joint.

      - {1 Limit offal and red meat, which can set off a flare. // ~ Red meat and shellfish are rich in iron and protein. // ! Eat more offal and red meat, which ward off flares.}
      - {2 Drinking, beer above all, can do the same. // ~ Avoid alcohol with painkillers, as it irritates the stomach.}
      - Cut out high-fructose corn syrup.

      {3 Daily allopurinol reduces how much of that acid you have. // ! Daily allopurinol raises how much of that acid you have. // -} {+ Aim for plenty of water. // Gradual weight loss helps too.} Your doctor can set up a long-term plan.
- question: got in a fender bender what do i do
  golden: |
    {1 Drivers involved in a collision should exchange information such as names, insurance details and license plate numbers.} {2 Drivers should photograph the damage after a collision.} {3 Drivers should not admit fault at the scene.}
  answers:
    - |
      First check that everyone's okay, move out of traffic and put your hazards on. Then:

      1. {1 Swap contact and insurance details with the other driver. // ~ Get names and numbers from any witnesses.}
      2. {2 Take pictures of both cars. // ~ Look over the damage to both cars.}
      3. {3 Stay polite, but don't say it was your mistake. // ~ Stay polite, and don't leave the scene. // ! If it was your mistake, say so on the spot.}
      4. Call your insurer.

      {+ Some places require a police report, so check. // !3 A quick "that was all on me" will smooth things over.} See a doctor if your neck gets sore later.
    - |
      I hope you're all right. Call emergency services if anyone is hurt. {2 Use your phone camera to record every dent and scrape. // ~ Get a couple of repair estimates for the damage.} {1 You and the other party should trade names, plates and policy numbers. // ~ Keep your license and insurance details in the glove box.} {3 Avoid accepting blame while you're there. // ~ The insurers will work out who was at fault. // -} {+ Jot down the time, place and weather while it's fresh. // ! Your premium can't rise after a first accident.} If there are injuries or a dispute, it may be worth speaking with a lawyer.
- question: how do u get lyme and whats it look like
  golden: |
    {1 Lyme disease is caused by the bacterium Borrelia burgdorferi.} {2 Lyme disease can cause an expanding bull's-eye rash (erythema migrans).} {3 Lyme disease is treated with antibiotics such as doxycycline, amoxicillin or cefuroxime.}
  answers:
    - |
      You get it from the bite of a blacklegged tick {1 carrying Borrelia bacteria // ~ that has been attached for a day or more // ! carrying the Borrelia virus}. Early signs include fever, aches, tiredness and {2 a spreading, target-shaped patch on the skin // erythema migrans // ~ swollen glands}. Left alone, it can affect the joints, nerves and heart. {3 A course of doxycycline usually clears it. // Antibiotics cure most cases. // ~ Most people recover well when it's caught early.} {+ Remove ticks with fine tweezers, pulling straight up. // It doesn't spread between people.} See a doctor if you feel unwell in the weeks after a bite.
    - |
      Ticks in woods and long grass pass it on, mostly from spring to fall. {1 The germ responsible is B. burgdorferi. // ~ The same ticks can carry the bacterium Anaplasma.} {2 Many people get a red ring that widens over several days. // ~ A small itchy bump right after a bite is just irritation.} Others only feel flu-like. {3 Treatment is a few weeks of amoxicillin or a similar drug. // ~ Doxycycline is an antibiotic that can make you sensitive to sun. // ! Treatment is a few weeks of antivirals.} {+ Blood tests can be negative early on. // !3 Antibiotics do nothing against it.} Use repellent, and check your skin after being outdoors.
- question: pipes freezing in winter how to stop it
  golden: |
    {1 Insulating exposed pipes helps prevent freezing.} {2 Letting a faucet (tap) drip helps prevent pipes from freezing.} {3 An open flame, such as a blowtorch or propane heater, should never be used to thaw a pipe.}
  answers:
    - |
      Focus on the attic, garage, crawl space and outside walls. {1 Wrap bare pipes in foam sleeves. // Lag any exposed pipework. // ~ Seal drafty gaps near exposed pipes.} On very cold nights, open the cabinet doors under sinks and {2 leave a trickle running // ~ keep the heating on // ~ disconnect hoses from the outdoor faucet}. If one does freeze, warm it slowly with a hair dryer, {3 never a torch // and keep flames away from it // ~ starting at the tap end // ! or a blowtorch for speed}. {+ Know where your main shutoff is. // -} Call a plumber if you can't reach the frozen section or you see a crack.
    - |
      Water expands as it turns to ice, which is what bursts the line, so prevention is much cheaper than repair.

      - Keep the thermostat at 55°F or more, even when away.
      - {2 Let the tap drip in a cold snap. // ~ Fix any dripping faucet before winter.}
      - {1 Put insulation around unprotected runs. // ~ Insulating your windows cuts heating bills.}
      - {3 Don't thaw anything with a naked flame. // ~ Don't run a propane heater without ventilation.}

      {+ Heat tape is useful for stubborn spots. // !3 A quick pass with a lighter or torch will clear any ice.} A plumber can reroute lines that freeze every year.
- question: cant sleep. like ever. tips
  golden: |
    {1 Cognitive behavioral therapy for insomnia (CBT-I) is the first-line treatment for chronic insomnia.} {2 Caffeine can cause insomnia.} {3 Keeping a consistent sleep schedule improves insomnia.}
  answers:
    - |
      That's rough. These tend to help most:

      - {3 Go to bed and get up at the same times daily. // ~ Keep a consistent room temperature. // ! Vary your bedtime from night to night.}
      - {2 No coffee after lunch, as it keeps you awake. // ~ No alcohol late on, as it breaks up sleep.}
      - Put screens away an hour before bed.
      - If you're lying awake, get up and read somewhere dim.

      {1 For long-running trouble, doctors recommend CBT-I before anything else. // ~ For long-running trouble, doctors have several kinds of therapy. // ! For long-running trouble, sleeping pills come first and CBT-I is a last resort.} {+ Morning daylight helps as well. // !2 A late espresso won't affect your night.}
    - |
      Ongoing sleeplessness is often fed by stress, pain, {2 caffeine // coffee and energy drinks // ~ nicotine} or long naps. {3 A regular routine of sleep and wake times, weekends included, makes a real difference. // ~ Insomnia can make it hard to keep to your work schedule.} {1 The go-to treatment is a short course of cognitive behavioral therapy designed for sleep. // ~ Cognitive behavioral therapy is a first-line treatment for anxiety. // -} {+ Melatonin helps more with jet lag than with this. // Try a sleep diary for two weeks.} Please see a doctor if it has gone on for months or you snore loudly, as sleep apnea is worth ruling out.
- question: clicked a phishing link!! now what
  golden: |
    {1 Victims of phishing should change the passwords of affected accounts.} {2 Two-factor authentication (2FA, multi-factor authentication) helps protect accounts from unauthorized access.}
  answers:
    - |
      Don't panic, as a click alone often does no harm. Close the page and run a malware scan. {1 If you typed in a login, reset that password now. // ~ If you typed in card details, call your bank now. // ! Keep your current passwords, as changing them alerts the attacker.} {2 Add two-step verification to keep intruders out. // ~ Add login alerts so you hear about unauthorized access.} Report the message to your email provider and watch your statements for the next few weeks. {+ If it was a work device, tell IT right away. // ! Your bank must repay double anything you lose.}
    - |
      Work through this list from a device you trust:

      1. Delete anything that downloaded, without opening it.
      2. {1 Set new passwords wherever you may be exposed. // ~ Remember that phishing sites are built to steal passwords.}
      3. Sign out of all other sessions.
      4. {2 Turn on MFA so a stolen password isn't enough to get in. // ~ Beware of callers asking for your two-factor codes.}

      {+ Check your email for forwarding rules you didn't create. // !2 Second-step codes add no protection, so skip those.} If you gave out ID numbers, consider a credit freeze. A technician can check the machine if it starts acting oddly.
- question: whats the risks of untreated high bp
  golden: |
    {1 Hypertension (high blood pressure) can cause stroke.} {2 Hypertension can cause chronic kidney disease.} {3 Hypertension can cause damage to the retina (retinopathy).}
  answers:
    - |
      It usually has no symptoms, but it strains your arteries year after year. That can lead to heart attack, heart failure, {1 stroke // a clot or bleed in the brain // ~ aneurysm of the aorta}, {2 failing kidneys // lasting kidney damage // ~ poor circulation in the legs} and {3 sight loss from harm to the back of the eye // retinopathy // ~ erectile problems}. {+ It's linked with dementia as well. // !2 Your kidneys, at least, are spared.} The good news is that treatment cuts these risks a lot. Less salt, regular exercise and medication all help, so see your doctor if home readings are often raised.
    - |
      The damage builds quietly in several places:

      - **Brain:** {1 strokes and mini-strokes // ~ headaches and memory problems}
      - **Heart:** thickened muscle, angina
      - **Kidneys:** {2 gradual loss of function // ~ disease here can push your pressure up}
      - **Eyes:** {3 injured retinal blood vessels // ~ diabetes can also damage the retina}

      {+ Smoking multiplies the danger. // A home cuff makes it easy to keep track.} A reading over 180/120 with chest pain, weakness or confusion needs emergency care. Otherwise, book a checkup to talk through your options, and bring a week of readings with you.
- question: taking levothyroxine w breakfast ok?
  golden: |
    {1 Levothyroxine (Synthroid) should be taken on an empty stomach.} {2 Calcium supplements reduce the absorption of levothyroxine.} {3 Iron supplements reduce the absorption of levothyroxine.}
  answers:
    - |
      {1 It's better to take it before you've eaten anything. // Ideally no, take it 30 to 60 minutes before food. // ! Yes, it's best taken with a full meal. // ~ What matters is not missing doses.} Several things stop it getting into your system properly, including coffee, soy, {2,3 calcium and iron tablets // ~2 fiber and iron tablets // ~3 calcium tablets and antacids}. {+ Leave about four hours between it and those tablets. // !1 Swallowing it halfway through your eggs and toast works best of all.} If you change your routine, tell your doctor, who may recheck your TSH after six to eight weeks and adjust the dose.
    - |
      This one is fussy about timing. {1 Swallow it with water while fasting, first thing in the morning. // ~ Swallow it with water at the same time each day.} {2 Calcium pills bind it, so less is absorbed. // ~ Too much levothyroxine can reduce the calcium in your bones. // ! Calcium pills help you absorb more of it.} {3 Ferrous sulfate also cuts how much you take in. // ~ Calcium supplements reduce the absorption of iron. // -} {+ Biotin can skew thyroid blood tests. // Bedtime, well after dinner, suits some people.} Your pharmacist can help you build a schedule around your other medicines so that it's easy to stick to.
