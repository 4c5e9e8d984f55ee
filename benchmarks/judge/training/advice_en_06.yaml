- question: and ozempic? what r the downsides
  golden: |
    {1 Semaglutide (Ozempic, Wegovy) can cause nausea.} {2 Semaglutide can cause gallbladder disease, such as gallstones or cholecystitis.} {3 Semaglutide is contraindicated in people with a history of medullary thyroid carcinoma.}
  answers:
    - |
      Stomach effects top the list: {1 feeling sick, burping and constipation // queasiness and diarrhea // ~ bloating, burping and constipation}. They're worst when the dose goes up. Less often it leads to {2 pancreatitis or gallstones // ~ pancreatitis or kidney injury}. {3 You shouldn't use it if you've had medullary thyroid cancer. // ~ You shouldn't use it if you're pregnant. // ~ Mention any thyroid medicine that you take.} {+ Weight often returns after stopping. // Smaller, less fatty meals help.} It's also expensive without coverage. Your doctor can help you weigh all this against the benefits for your blood sugar and heart.
    - |
      It works well for many people, but there are tradeoffs.

      - **Common:** {1 nausea // ~ heartburn}, tiredness, reduced appetite
      - **Uncommon:** {2 an inflamed gallbladder // ~ an inflamed injection site}, worsening diabetic eye disease
      - **Not suitable for:** {3 anyone with past medullary thyroid cancer or MEN 2 // ~ anyone allergic to its ingredients}

      Some of the weight lost is muscle, so protein and strength training matter. {+ Tell your anesthetist before any surgery. // !3 A past medullary thyroid tumor is no obstacle.} Get urgent care for severe belly pain, and only buy it from a licensed pharmacy.
- question: shoud i cosign my brothers loan
  golden: |
    {1 A cosigner is legally responsible for repaying the loan if the borrower defaults.} {2 Late payments on a cosigned loan can damage the cosigner's credit score.}
  answers:
    - |
      Think hard about it. {1 If he stops paying, you're on the hook for the debt. // ~ If he stops paying, it could strain your relationship. // ! If he stops paying, the lender can only pursue him.} {2 Any missed installment can dent your credit too. // ~ Your good credit score could get him a lower rate.} It may also reduce how much you can borrow, and getting your name removed later is difficult. {+ Ask for online access to the account. // ! You can withdraw at any time in the first year.} A financial counselor could help him look at alternatives such as a secured loan.
    - |
      It's a generous thought, but lenders ask for a cosigner because they see real risk. Before agreeing, consider:

      - {2 His late payments would hurt your score. // ~ Late payments would hurt his score. // ! His late payments would never touch your score.}
      - {1 You'd have to repay by law if he didn't. // ~ He is legally responsible for repaying the loan.}
      - You don't gain ownership of whatever he buys.

      {+ Helping with a down payment may be a safer way to support him. // !1 Your signature is really just a character reference.} Read the contract closely, and get advice if the sum is large.
- question: numb tingly feet whats that about
  golden: |
    {1 Diabetes can cause peripheral neuropathy (nerve damage in the hands and feet).} {2 Vitamin B12 deficiency can cause peripheral neuropathy.} {3 Chronic alcohol use can cause peripheral neuropathy.}
  answers:
    - |
      If it passes when you move, it's just pressure on a nerve. If it's constant, it may be nerve damage, which can come from {1 diabetes // years of diabetic high sugar // ~ kidney disease}, {2 low B12 // ~ too much B6}, {3 long-term heavy drinking // ~ chemotherapy}, an underactive thyroid or a pinched nerve in the back. {+ Tight shoes can do it too. // Check your soles daily for cuts.} A doctor can test sensation and order blood work. Go to the emergency room if it spreads quickly upward or comes with weakness or loss of bladder control.
    - |
      Pins and needles in both feet often points to peripheral neuropathy. {1 The top cause is diabetes. // ~ People with diabetes should have regular eye checks.} {2 Running short of cobalamin is another, especially in vegans. // ~ Vitamin B12 deficiency can cause anemia, especially in vegans.} {3 Years of alcohol can injure those nerves as well. // ~ Avoid alcohol if you're given gabapentin for it. // ! Years of alcohol leave those nerves unharmed.} {+ Sometimes no cause turns up. // !1 Diabetes affects the eyes rather than the nerves.} Some causes are reversible when caught early, so it's worth making an appointment rather than waiting.
- question: how to stop ransomeware on my pc
  golden: |
    {1 Keeping offline backups allows files to be recovered after a ransomware attack.} {2 Installing software updates (patches) reduces the risk of ransomware infection.} {3 Ransomware often spreads through phishing emails.}
  answers:
    - |
      A few habits cover most of the risk. {2 Keep Windows and your apps patched. // ~ Only install software from official sources.} {3 Be wary of scam emails, a common way in. // ~ Be wary of pirated games, a common way in.} Use a standard account for daily work and leave Defender on. {1 A copy of your files on an unplugged drive lets you restore them if you're hit. // ~ Keeping your files well organized makes life easier if you're hit.} {+ Turn off Remote Desktop if you don't use it. // ! Paying the ransom guarantees you'll get everything back.}
    - |
      No single tool is enough, so use layers:

      - **Recovery:** {1 disconnected backups, so you can get your data back // ~ cyber insurance, so you can get your costs back}
      - **Prevention:** {2 automatic updates, strong passwords, antivirus // ~ a firewall, strong passwords, antivirus}
      - **Awareness:** {3 many infections begin with a booby-trapped email // ~ many attackers demand payment by email // ! it doesn't travel by email}

      {+ Leave Office macros disabled. // !2 Putting off updates is the safest policy.} If you're already infected, take the machine off the network and contact an IT professional before trying anything else.
- question: whats sleep apnea do to u and how fix
  golden: |
    {1 Obstructive sleep apnea (OSA) can cause excessive daytime sleepiness.} {2 Obstructive sleep apnea increases the risk of hypertension.} {3 Continuous positive airway pressure (CPAP) is the standard treatment for obstructive sleep apnea.}
  answers:
    - |
      Your throat closes repeatedly at night, so you never rest properly. That leads to morning headaches, irritability and {1 nodding off during the day // ~ waking up during the night}. Over time it raises the odds of {2 high blood pressure and stroke // ~ diabetes and stroke}. {3 The usual fix is a bedside machine that blows air through a mask to hold the airway open. // Most people are put on CPAP. // ~ One fix is a mouthpiece that holds the airway open.} {+ Losing weight and sleeping on your side can help. // -} Ask your doctor about a sleep study.
    - |
      Loud snoring and gasping are the classic clues, often noticed by a partner. {1 You may be very drowsy all day. // ~ Many things besides apnea cause daytime sleepiness.} {2 It also tends to drive blood pressure up. // ~ It also makes blood oxygen dip. // ! It also tends to protect against high blood pressure.} {3 CPAP is the first-choice therapy. // ~ CPAP equipment needs regular cleaning. // ! Surgery is the standard therapy, and CPAP is rarely used.} {+ Alcohol and sedatives make it worse. // Testing can often be done at home.} A sleep specialist can grade how severe it is and go through the options with you.
- question: toilet keeps runing
  golden: |
    {1 A worn flapper (flush valve seal) can cause a toilet to run.} {2 A float set too high can cause a toilet to run.} {3 A faulty fill valve can cause a toilet to run.}
  answers:
    - |
      Take off the tank lid and have a look. {1 Most often the rubber seal at the bottom has perished and leaks. // ~ Most often the chain is tangled or too short.} {2 If water spills into the overflow tube, the float needs lowering. // ~ The float is the part that rises with the water. // ! If water spills into the overflow tube, the float needs raising.} {3 If it never shuts off, the inlet valve may have failed. // ~ If it never shuts off, close the supply valve on the wall.} {+ Food coloring in the tank will reveal a slow leak. // -} Call a plumber if you see cracks.
    - |
      This is usually a cheap DIY job, and it's worth doing soon because it wastes a lot of water. The usual suspects are:

      - A sticking handle
      - {1 An old, warped flapper // ~ A cracked overflow tube}
      - {3 A broken fill valve // ~ A refill hose pushed in too far}
      - {2 A float adjusted too high // ~ Mineral buildup in the tank}

      Shut off the supply and flush before you start. {+ Bring the old part to the store to match it. // ! Your water company will refund whatever was wasted.} A plumber can sort it quickly if you'd rather not.
- question: cipro - anything i shoud know
  golden: |
    {1 Fluoroquinolones such as ciprofloxacin and levofloxacin can cause tendon rupture.} {2 Antacids containing magnesium or aluminum reduce the absorption of ciprofloxacin.} {3 Ciprofloxacin can cause sensitivity to sunlight (photosensitivity).}
  answers:
    - |
      Yes, a few things. Common effects are nausea and diarrhea, and {3 you may burn more easily outdoors // ~ you may be more sensitive to caffeine}. {2 Keep it apart from antacids, which stop it being absorbed. // ~ Keep it apart from iron and zinc, which stop it being absorbed. // ! Take it with antacids, which help it absorb.} {1 Rarely it can make a tendon tear, especially the Achilles. // ~ Rarely it can damage nerves, especially in the feet.} {+ Drink plenty of water while you're on it. // !3 Sunbathe all you like, as your skin won't react any differently.} Call your prescriber about any new pain, tingling or mood change.
    - |
      Ciprofloxacin is a strong antibiotic, so take it exactly as prescribed.

      - **Serious risks:** {1 ruptured tendons // ~ muscle aches}, heart rhythm changes, low blood sugar
      - **Interactions:** {2 Maalox and similar magnesium or aluminum products cut how much gets in // ~ it can raise levels of tizanidine and theophylline}
      - **Skin:** {3 photosensitivity, so use sunscreen // ~ an allergic rash, so watch for hives}

      {+ Older adults need extra caution. // Don't save leftovers for later.} Your pharmacist can check it against your other medicines, and severe watery diarrhea should be reported even weeks afterward.
- question: does travel insurence cover everything
  golden: |
    {1 Travel insurance policies often exclude pre-existing medical conditions.} {2 Travel insurance policies often exclude high-risk activities such as skydiving, scuba diving and mountaineering.}
  answers:
    - |
      No. A typical plan pays for emergency treatment, cancellation for listed reasons, delays and lost bags. It commonly leaves out {1 health problems you already had // ~ routine health checkups}, incidents while drunk, {2 extreme sports // risky pursuits like skydiving // ~ travel to high-risk countries} and simply changing your mind. {+ Valuables usually have a per-item limit. // !2 Parachute jumps and the like always come as standard.} Read the policy wording rather than the summary, and call the insurer with any specific question so that you have the answer on record before you leave.
    - |
      Every policy has gaps, and the cheapest tend to have the most. {2 Scuba and climbing often aren't covered without an add-on. // ~ Scuba diving and mountaineering are high-risk, so use a licensed operator.} {1 Pre-existing conditions are frequently carved out. // ~ Bring enough medication for any pre-existing conditions. // ! Pre-existing conditions are always included.} Storms that were already forecast when you bought it usually don't count either. {+ Your credit card may include some cover already. // ! Any claim under $500 is paid without receipts.} A broker can help you compare plans for an expensive trip.
- question: how can i lower cholestrol w/o meds
  golden: |
    {1 Reducing saturated fat intake lowers LDL (bad) cholesterol.} {2 Soluble fiber from foods such as oats, beans and barley lowers LDL cholesterol.} {3 Regular exercise raises HDL (good) cholesterol.}
  answers:
    - |
      Lifestyle changes can make a real dent. {1 Eating less butter, fatty meat and other saturated fat brings LDL down. // ~ Eating less sugar and white bread brings triglycerides down.} {2 Oats and beans lower it further. // ~ Plant sterol spreads lower LDL too.} {3 Working out most days boosts the good kind. // ~ Working out most days is good for your mood and weight. // ~ Quitting smoking boosts the good kind.} {+ Recheck your levels in about three months. // !1 Piling on the butter and bacon will bring your LDL down.} Some people inherit high levels and need medication regardless, so keep your doctor involved.
    - |
      It helps to aim at each number separately.

      **To lower LDL:** {1,2 cut saturated fat and add soluble fiber // ~1 cut trans fat and add soluble fiber // ~2 cut saturated fat and add nuts}, and lose any extra weight.

      **To raise HDL:** {3 stay physically active // ~ use olive oil // ! exercise less}, and don't smoke.

      A Mediterranean-style diet is an easy pattern to follow. {+ Red yeast rice can have drug-like side effects. // Eggs in moderation are fine for most people.} Don't stop a prescribed statin without talking to your clinician, who can estimate your overall heart risk.
- question: tires wearing uneven why
  golden: |
    {1 Wheel misalignment can cause uneven tire wear.} {2 Incorrect tire pressure can cause uneven tire wear.} {3 Rotating tires regularly promotes even wear.}
  answers:
    - |
      The pattern tells you a lot. {1 One bald edge means the wheels aren't pointing true. // ~ Misalignment can make the car pull to one side.} {2 Wear down the middle or on both shoulders means too much or too little air. // ~ Wear on the driven wheels often comes from hard acceleration.} Scalloped patches suggest tired shocks. {3 Swapping their positions every 6,000 miles keeps things even. // ~ Measuring the tread every 6,000 miles keeps you informed. // -} {+ Replace any that show cords or bulges right away. // ! The maker has to replace them free.} A tire shop can confirm the cause.
    - |
      It's normally one of these:

      - {2 Over- or underinflation // ~ Overloading the car}
      - Unbalanced wheels
      - {1 Tracking knocked out by potholes // Bad alignment // ~ Rims bent by potholes}
      - Worn ball joints or bushings

      Fix the cause before buying a new set, or you'll ruin those too. {3 Routine rotation will then spread the wear equally. // ~ Some tires are directional and must rotate one way. // ! Routine rotation only makes the wear less even.} {+ The coin test is a quick way to check depth. // -} Ask a mechanic to look over the suspension while it's on the lift.
- question: mono how long contagous, can i play sports
  golden: |
    {1 Infectious mononucleosis (glandular fever) is usually caused by the Epstein-Barr virus (EBV).} {2 Mononucleosis spreads through saliva.} {3 People with mononucleosis should avoid contact sports because of the risk of splenic rupture.}
  answers:
    - |
      You can pass on {1 EBV, the virus behind it, // ~ the virus behind it // ! the strep bacteria behind it} for weeks and sometimes months. {2 It travels in spit, so no kissing or sharing cups. // ~ It spreads easily among teenagers and students.} {3 Sit out football and the like, as a hit could burst your spleen. // ~ Take it easy for a while, as you'll tire quickly. // ! Contact sports are fine, as your spleen isn't at risk.} {+ Antibiotics won't help. // Fatigue can outlast the sore throat.} Get your doctor's clearance before returning, and treat sharp pain under the left ribs as an emergency.
    - |
      There's no exact cutoff for being contagious. {1 Most cases come from Epstein-Barr, which stays in the body for life. // ~ Most adults carry antibodies to Epstein-Barr and many other viruses.} {2 Others catch it from your saliva. // ~ Swallowing saliva may hurt while your tonsils are swollen.} {3 Avoid collision sports for now because the spleen can rupture. // ~ The spleen and liver can be enlarged for a few weeks.} {+ Gentle walks are fine once the fever's gone. // !3 A bit of rugby this weekend will do you good.} Rest, drink fluids and see a doctor if you struggle to swallow or breathe.
- question: tramadol with antidepresants safe?
  golden: |
    {1 Combining tramadol with serotonergic antidepressants such as SSRIs, SNRIs or MAOIs can cause serotonin syndrome.} {2 Tramadol can cause seizures.} {3 Tramadol can cause dependence.}
  answers:
    - |
      It needs caution. {1 With SSRIs and similar drugs, serotonin can build to toxic levels. // ~ With some antidepressants, it relieves pain less well. // ~ SSRIs and SNRIs work by raising serotonin.} Tramadol has its own risks too, including drowsiness, constipation, {2 fits // convulsions // ~ slowed breathing} and {3 becoming hooked // ~ itching}. {+ Avoid alcohol while you take it. // !3 It isn't habit-forming, however long you use it.} Make sure that whoever prescribes it knows everything you're on, and get emergency help for a high fever, agitation or rigid muscles. Don't stop your antidepressant on your own.
    - |
      Please check with your pharmacist before combining them. They'll consider:

      - {1 The chance of serotonin syndrome from the pair // ~ The extra sedation from the pair}
      - {2 Tramadol's tendency to provoke seizures // ~ Whether you also take seizure medicines such as carbamazepine}
      - {3 Its potential for addiction with continued use // ~ Its dose, which depends on your kidney function}

      Doctors do sometimes prescribe both, at low doses and with monitoring. {+ Another painkiller may suit you better. // !1 Serotonin syndrome isn't something this mix can cause.} Which antidepressant are you taking, and what is the pain from?
