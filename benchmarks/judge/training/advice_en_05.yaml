- question: dizzy when i stand up, y
  golden: |
    {1 Orthostatic (postural) hypotension can cause dizziness on standing.} {2 Dehydration can cause dizziness on standing.}
  answers:
    - |
      {1 Usually your blood pressure dips for a moment as you get up. // ~ Usually it's harmless and passes in a moment. // ! Usually your blood pressure shoots up for a moment as you get up.} It's more likely with {2 not drinking enough // low fluids // ~ not eating enough}, hot weather, anemia, alcohol or long bed rest. Rise slowly, flex your calves first and hold on to something steady. {+ Compression stockings help some people. // Sit back down if your vision goes gray.} See a doctor if it happens often, and get urgent help if you faint or have chest pain or palpitations at the same time.
    - |
      A few possibilities are worth considering:

      - {2 Being dehydrated // ~ Low blood sugar}
      - {1 Postural hypotension // ~ Positional vertigo from the inner ear}
      - Side effects of antidepressants or other medicines
      - An irregular heart rhythm

      It helps to notice whether the room spins or you just feel faint, and how long it lasts. {+ Avoid ladders until you know more. // !2 How much you drink has no bearing on it.} Your doctor can review your medicines, run an ECG and do some basic blood tests to narrow things down.
- question: buying used car what shoud i check
  golden: |
    {1 Buyers should obtain a vehicle history report, such as Carfax or AutoCheck, before buying a used car.} {2 Buyers should have a used car inspected by an independent mechanic.}
  answers:
    - |
      See it in daylight and start it from cold. Look for rust, mismatched paint, uneven tire wear and leaks, then test drive at both town and highway speeds. {1 Run the VIN through Carfax. // Pull a report on its past accidents and owners. // ~ Ask the seller about the vehicle's history.} {2 Pay a garage of your own choosing to look it over. // ~ Ask whether the dealer's mechanic has inspected it. // ! Rely on the seller's mechanic instead of bringing your own.} {+ Get an insurance quote before you commit. // ! You can always return it within 30 days.} Walk away if you feel rushed.
    - |
      A short checklist:

      - **Paperwork:** title in the seller's name, service records, {1 a history report // ~ the owner's manual}
      - **Inside:** warning lights, air conditioning, damp smells
      - **On the road:** straight braking, smooth shifts, no odd noises
      - **Before paying:** {2 an independent pre-purchase inspection // ~ an independent valuation}

      Compare similar listings so that you know a fair price, and line up financing in advance. {+ Look up open recalls too. // !2 A third-party inspection is money wasted, so skip it.} Do you have a particular model in mind?
- question: omeprazole for years is that a problm
  golden: |
    {1 Long-term use of proton pump inhibitors (PPIs) can cause low magnesium (hypomagnesemia).} {2 Long-term use of proton pump inhibitors increases the risk of bone fractures.} {3 Long-term use of proton pump inhibitors increases the risk of Clostridioides difficile (C. diff) infection.}
  answers:
    - |
      For many people the benefit outweighs the risks, which are fairly small. Years of use have been linked to {1 low B12 and magnesium // ~ low B12 and iron}, {2 broken hips, wrists and vertebrae // ~ joint aches}, kidney problems and {3 gut infections like C. diff // ~ chest infections like pneumonia}. {+ Stopping suddenly can cause rebound heartburn. // Harmless stomach polyps are sometimes seen too.} Some conditions, such as Barrett's esophagus, really do need ongoing treatment. Ask your doctor for a yearly review to see whether you could manage on a lower dose or take it only when needed.
    - |
      It's worth a review, but not a panic. {2 Long-term users break bones somewhat more often. // ~ Long-term use of steroids increases the risk of bone fractures. // ! Long-term users break bones less often.} {3 With less stomach acid, C. difficile takes hold more easily. // ~ PPIs are used with antibiotics to clear H. pylori infection.} {1 Your magnesium can also drift down over time. // ~ Antacids containing magnesium are an alternative for mild days. // -} {+ Much of the evidence is observational. // !1 Your mineral levels, magnesium included, won't be touched.} Smaller evening meals and weight loss may reduce how much you need. Talk to your prescriber before you change anything.
- question: smell gas in the kitchen wat do i do
  golden: |
    {1 Anyone who smells gas should leave the building immediately.} {2 Electrical switches and appliances should not be operated during a suspected gas leak.} {3 A suspected gas leak should be reported to the gas utility or emergency services.}
  answers:
    - |
      Treat this as an emergency. {1 Get everyone outside now. // ~ Open the windows now. // ! Stay indoors and look for the source.} {2 Don't touch light switches or anything electric. // ~ Don't smoke or light matches. // ! Switch on the lights and the range hood.} {3 From a safe distance, ring your gas company or 911. // ~ From a safe distance, ring your landlord.} The rotten-egg odor is added on purpose so that leaks get noticed, and even a faint one matters. {+ Warn your neighbors if you can do so safely. // !2 Flick the extractor fan on to clear the air.} Get medical help if anyone feels dizzy or sick.
    - |
      Please act first and read later.

      1. Put out any cigarettes or candles.
      2. {2 Leave all switches and appliances exactly as they are. // ~ Remember that old gas appliances are a common source of leaks.}
      3. {1 Evacuate right away, pets included. // ~ Move to another room, pets included.}
      4. {3 Call the utility's emergency line. // ~ Look up your utility account number.}

      Don't try to repair anything yourself, since that's a job for a licensed technician. {+ Afterward, consider fitting a gas detector. // !1 There's time to finish dinner before you head out.}
- question: whats the diff between type 1 and 2 diabetis
  golden: |
    {1 Type 1 diabetes is an autoimmune disease that destroys the insulin-producing beta cells of the pancreas.} {2 Type 2 diabetes is characterized by insulin resistance.} {3 Obesity is a risk factor for type 2 diabetes.}
  answers:
    - |
      Both raise blood sugar, for different reasons. {1 In type 1, the immune system wipes out the cells that make insulin. // ~ Type 1 often starts in childhood and needs insulin from the outset.} {2 In type 2, the body stops responding well to insulin. // ~ In type 2, some people eventually need insulin.} The second is far more common and is linked to age, family history, {3 excess weight // ~ ethnicity} and inactivity. {+ Either can appear at any age. // !1 Type 1 is simply the result of eating too many sweets.} See a doctor if you're unusually thirsty or peeing a lot.
    - |
      Here they are side by side:

      | | Type 1 | Type 2 |
      |---|---|---|
      | Cause | {1 Autoimmune loss of beta cells // ~ A problem in the pancreas // ! Beta cells overproducing insulin} | {2 Insulin resistance // ~ Genes and lifestyle // ! Oversensitivity to insulin} |
      | Onset | Weeks | Years |
      | Risk factors | Genetics | {3 Obesity, age, inactivity // ~ Smoking, age, inactivity} |
      | Treatment | Insulin | Diet, tablets, injections |

      {+ Gestational diabetes is a separate type that appears in pregnancy. // -} Blood tests can tell them apart, so talk to your doctor if you're unsure which applies.
- question: got fired, can i get unemployement
  golden: |
    {1 Workers who lose their job through no fault of their own are generally eligible for unemployment benefits.} {2 Workers fired for misconduct, such as theft, violence or insubordination, are generally disqualified from unemployment benefits.} {3 Claimants must actively search for work to keep receiving benefits.}
  answers:
    - |
      I'm sorry to hear that. {1 You can usually collect if the job loss wasn't your fault. // ~ Eligibility is decided by your state's agency.} {2 Serious wrongdoing like stealing normally rules you out. // ~ Your employer will be asked why you were let go. // ! Serious wrongdoing like stealing doesn't affect your claim.} Apply soon, with your pay stubs and ID handy. {3 You'll have to keep job hunting while you're paid. // ~ Your local job center can help you search for work.} {+ You can appeal a denial. // ! You're also owed three months of severance.} An employment lawyer can help if you think the firing was unlawful.
    - |
      It depends on the reason.

      - **Likely yes:** {1 layoffs and other dismissals you weren't to blame for // ~ if your state approves the claim}
      - **Likely no:** {2 being sacked for misconduct // ~ quitting without good cause}

      You also need enough recent earnings, and amounts vary a lot between states. {3 Continued payments require proof that you're applying for jobs. // ~ Continued payments are usually made by direct deposit. // ! Payments continue whether or not you look for a job.} {+ Benefits count as taxable income. // -} If in doubt, file anyway and let the agency decide.
- question: accutane side efects?
  golden: |
    {1 Isotretinoin (Accutane) can cause severe birth defects.} {2 Isotretinoin can cause dry lips (cheilitis).} {3 Isotretinoin can raise blood lipids such as triglycerides and cholesterol.}
  answers:
    - |
      Nearly everyone gets {2 chapped lips // dry skin, lips and eyes // ~ dry eyes and nosebleeds}, and many notice sun sensitivity or aching muscles. You'll have blood tests because it can {3 push up liver enzymes and blood fats // raise triglycerides // ~ push up liver enzymes // ! lower your cholesterol too far}. {1 Most importantly, it can seriously harm a developing baby. // ~ Most importantly, tell your doctor if you're breastfeeding.} {+ Acne may flare before it improves. // !1 It's fine to carry on if you become pregnant.} Report any mood changes, severe headaches or vision problems to your dermatologist promptly.
    - |
      It's very effective, but it needs close supervision.

      - **Common:** {2 cracked, peeling lips // ~ flushed, itchy cheeks}, back pain, sunburn
      - **On lab tests:** {3 higher cholesterol // ~ lower white cell counts}
      - **Serious:** {1 major malformations if taken in pregnancy // ~ raised pressure around the brain}, and possibly depression

      Avoid waxing, vitamin A supplements and giving blood during the course. {+ Most side effects fade after you finish. // Take it with a meal for better absorption.} Your prescriber will see you regularly and can lower the dose if it gets hard to tolerate.
- question: jet lag tips? flying to tokyo
  golden: |
    {1 Timed exposure to daylight helps reset the body clock (circadian rhythm) after a flight.} {2 Melatonin can reduce jet lag.}
  answers:
    - |
      Start shifting your bedtime a few days ahead, and set your watch to Tokyo time when you board. Drink water on the plane and go easy on alcohol. {1 Once there, sunshine at the right hours nudges your internal clock along. // ~ Once there, eating at local hours nudges your internal clock along.} {2 A small dose of melatonin at bedtime can help. // ~ An eye mask and earplugs at bedtime can help. // ! Melatonin only makes it worse.} {+ Keep naps to 20 minutes or so. // Plan a light first day.} Check with a pharmacist before packing any medicines, as Japan restricts some.
    - |
      Expect roughly a day of adjustment per time zone crossed. {2 Many travelers get over it faster with melatonin. // ~ Melatonin is a hormone that your brain releases at night.} {1 Well-timed outdoor light is the strongest way to retrain your rhythm. // ~ Jet lag happens because your circadian rhythm is out of step with local daylight.} Use coffee in the morning only, and try to stay up until a normal local bedtime. {+ If you wake at 4 a.m., the fish market is a fun outing. // !1 Light has no effect on your body clock.} Enjoy the trip!
- question: what causes pancreatitus
  golden: |
    {1 Gallstones (cholelithiasis) can cause acute pancreatitis.} {2 Heavy alcohol use can cause acute pancreatitis.} {3 High triglyceride levels (hypertriglyceridemia) can cause acute pancreatitis.}
  answers:
    - |
      It happens when digestive enzymes activate inside the pancreas and inflame it. Causes include {1 stones from the gallbladder blocking the duct // ~ tumors blocking the duct}, {2 heavy drinking // ~ heavy smoking}, {3 very high blood fats // ~ very high blood calcium}, some medicines, abdominal injury and inherited conditions. {+ Sometimes no cause is found. // It can also follow an ERCP procedure.} The main symptom is severe upper belly pain that spreads to the back, often with vomiting. That needs emergency assessment, so please don't wait it out at home if it sounds like you.
    - |
      Doctors look for a cause with blood tests and an ultrasound. {1,2 Most attacks are down to gallstones or alcohol. // ~2 Most attacks are down to gallstones, and you'll be offered only water at first. // ~1 Many attacks are down to alcohol, and the pain can be confused with gallstones.} {3 Raised triglycerides account for some others. // ~ High triglycerides are a risk factor for heart disease. // -} Mumps and autoimmune disease are rare reasons. {+ Most mild cases settle within a week. // !2 Drinking, however heavy, leaves the pancreas alone.} Treatment is usually in hospital, with fluids and pain relief, and a gastroenterologist can advise on preventing a repeat.
- question: phone battery dies so quick
  golden: |
    {1 High screen brightness drains a phone's battery.} {2 Apps running in the background drain a phone's battery.} {3 Lithium-ion batteries lose capacity as they age.}
  answers:
    - |
      Open the battery section in Settings to see what's using power. The usual hogs are {1 a display turned way up // ~ a weak signal}, GPS, video streaming and {2 apps that keep working when you're not using them // background refresh // ~ games with heavy graphics}. Low power mode is a quick win. {3 If the phone's a few years old, the cell simply holds less than it did. // ~ If the phone's a few years old, it may no longer get updates.} {+ Drain often rises for a day after an update. // -} Take it to a repair shop right away if the back is bulging.
    - |
      Try these and see how tomorrow goes:

      - {1 Dim the screen to save power. // ~ Shorten the screen timeout to save power. // ! Turn the brightness up to save power.}
      - {2 Restrict background activity, which eats charge. // ~ Delete unused apps to free storage.}
      - Use Wi-Fi rather than mobile data.
      - Keep it out of hot cars.

      {3 Capacity also fades with age, so look at battery health. // ~ Lithium-ion batteries shouldn't go in household trash.} {+ Dark mode helps a little on OLED models. // !3 A five-year-old battery holds just as much as a new one.} Which phone do you have?
- question: benadryl every night for my mom (82) ok?
  golden: |
    {1 Diphenhydramine (Benadryl) can cause confusion in older adults.} {2 Diphenhydramine increases the risk of falls in older adults.} {3 Diphenhydramine can cause urinary retention.}
  answers:
    - |
      It's generally not recommended at her age. It lingers longer in older bodies and can cause {1 muddled thinking // delirium // ~ next-day sleepiness}, dry mouth, constipation, blurred vision and {3 trouble emptying the bladder // ~ a racing heart}. {2 It also makes a tumble more likely. // ~ It also stops working well after a few nights. // ! It does make falls less likely.} {+ It's in many "PM" painkillers too. // A steady bedtime routine is a safer start.} Ask her doctor or pharmacist to look into why she isn't sleeping and to review everything she takes.
    - |
      I'd raise this with her doctor. Geriatric guidelines list it among the drugs to avoid. {1,2 Seniors who take it can become disoriented and are more apt to fall. // ~1 Seniors who take it can become drowsy and are more apt to fall. // ~2 Seniors who take it can become disoriented and may find it hard to fall asleep without it.} {3 It can also leave her unable to pee. // ~ Urinary problems are a common reason for waking at night. // -} {+ If it's for allergies, loratadine is usually a better choice. // !1 It will at least keep her mind clear and sharp.} Pain, naps and low mood can all disturb sleep.
- question: asthma getting worse what sets it of
  golden: |
    {1 Allergens such as pollen, dust mites, mold and pet dander can trigger asthma.} {2 Respiratory infections can trigger asthma.} {3 Inhaled corticosteroids (ICS) are the main long-term controller treatment for asthma.}
  answers:
    - |
      Common culprits are smoke, cold air, exercise, {1 pollen and pets // things you're allergic to // ~ perfumes and cleaning sprays}, {2 colds and flu // chest infections // ~ acid reflux} and stress. Needing your reliever more than twice a week means it isn't well controlled. {3 A daily steroid inhaler is the mainstay for keeping it in check. // ~ A short course of steroid tablets is used for bad attacks. // ! A rescue inhaler, rather than a steroid one, is the mainstay for keeping it in check.} {+ Have your technique checked too. // -} Call emergency services if you're too breathless to speak in sentences.
    - |
      Think about what has changed lately. {1 A new cat, a dusty room or mold can all provoke symptoms. // ~ Pollen and dust mites are common causes of hay fever.} {2 So can a recent airway virus. // ~ Asthma can make you more prone to respiratory infections.} Some people react to aspirin or beta blockers. {3 Long-term control rests mainly on ICS such as budesonide. // ~ Inhaled corticosteroids can cause oral thrush, so rinse afterward.} {+ A peak flow diary can reveal patterns. // !2 Catching a cold won't affect it.} Please book a review soon and ask for a written action plan.
