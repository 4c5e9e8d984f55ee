- question: xanax - is it ok to just stop
  golden: |
    {1 Stopping benzodiazepines such as alprazolam (Xanax) abruptly can cause seizures.} {2 Benzodiazepines should be tapered gradually under medical supervision.} {3 Combining benzodiazepines with alcohol can be fatal.}
  answers:
    - |
      Not if you've been taking it regularly. Sudden withdrawal can bring rebound anxiety, insomnia, sweating and {1 even convulsions // seizures // ~ shaky hands}. {2 Have your doctor step the dose down slowly. // ~ Have your doctor suggest something else for anxiety. // ! It's best to quit in one go, on your own.} {3 Don't drink while you're on it, as the mix can kill. // ~ Don't drive while you're on it, as it slows reactions. // ~ Alcohol withdrawal can be fatal too.} {+ Therapy can make the process easier. // -} If you've already stopped and feel confused or unwell, get urgent care now.
    - |
      Your body adapts to it within weeks, even at prescribed doses. {1 Going cold turkey can trigger fits. // ~ Benzodiazepines are also used to stop seizures.} {2 The safe route is a slow, medically guided taper. // ~ Doses are usually increased gradually when you start.} {3 Be aware that alcohol plus a benzo can be deadly. // ~ Be aware that some people feel more irritable for a while. // -} {+ Some people are switched to a longer-acting drug first. // !3 A few drinks with your dose is a harmless way to relax.} How long have you been on it? That's the first thing your prescriber will want to know.
- question: pc keeps blue screening
  golden: |
    {1 Faulty or outdated drivers can cause a blue screen error (BSOD, stop error).} {2 Defective memory (RAM) can cause a blue screen error.} {3 Overheating can cause a blue screen error.}
  answers:
    - |
      Write down the stop code, as it narrows things a lot. The usual causes are {1 buggy drivers // ~ buggy Windows updates}, corrupted system files, {2 a bad RAM stick // failing memory // ~ a failing disk}, an unstable overclock and {3 running too hot // ~ a weak power supply}. Unplug any new accessories and run `sfc /scannow` from an admin prompt. {+ Back up your files while it still boots. // !2 Memory faults never show up this way.} If it crashes in Safe Mode too, have a repair shop test the hardware.
    - |
      Think about what changed just before it began. {1 An old graphics or network driver is often to blame. // ~ You can see your drivers listed in Device Manager.} {3 Crashes under heavy load may be caused by heat. // ~ Overheating can make the fans loud.} {2 Random ones can mean defective RAM, which MemTest86 will reveal. // ~ Too little RAM can make the machine slow. // ~ Windows saves a memory dump after each one.} System Restore can take you back to a stable point. {+ Reinstalling Windows is a last resort. // ! Microsoft charges $49 to decode each error.} Send me the code and I'll help you read it.
- question: fatty liver on my scan is that serious
  golden: |
    {1 Non-alcoholic fatty liver disease (NAFLD, MASLD) can progress to cirrhosis.} {2 Weight loss can reverse fatty liver disease.} {3 Type 2 diabetes is a risk factor for fatty liver disease.}
  answers:
    - |
      It's very common and often mild. {1 In a minority it advances to severe, permanent scarring of the liver. // ~ In a minority it causes tiredness or a dull ache. // ! It never advances to cirrhosis.} You're more prone to it with a large waist, high triglycerides or {3 type 2 diabetes // ~ sleep apnea}. {2 Shedding some pounds can clear the fat. // ~ Cutting out sugary drinks is a good start. // ~ Unexplained weight loss should be reported.} {+ Detox supplements don't help. // -} Ask your doctor whether you need further blood tests or a FibroScan to see where you stand.
    - |
      Think of it as an early warning. {2 It can be undone by losing weight. // ~ It can occur in people of normal weight. // ! Losing weight can't undo it.} {1 Ignored, it may lead to inflammation and eventually cirrhosis. // ~ Viral hepatitis is another liver disease, and can progress to cirrhosis.} {3 People with type 2 diabetes get it more often. // ~ Some type 2 diabetes drugs are being studied for it.} Regular exercise and a Mediterranean-style diet are usually advised. {+ Keep alcohol to a minimum. // Coffee seems to be mildly protective.} Your doctor may refer you to a specialist if your results are abnormal.
- question: renting a car in italy anything i need
  golden: |
    {1 Drivers with a non-EU license generally need an International Driving Permit (IDP) in Italy.} {2 Driving into a limited traffic zone (ZTL) without authorization results in a fine.}
  answers:
    - |
      Bring your license, passport and a credit card for the deposit. {1 If your license is from outside the EU, you'll need an IDP too. // ~ If you're under 25, expect a surcharge. // ! A non-EU license is enough by itself.} Most cars are manual, so reserve an automatic early. {2 Stay out of restricted historic centers, or the cameras will ticket you. // ~ Historic centers have heavy traffic and limited parking.} {+ Photograph the car at pickup. // !2 Rental cars can roll through any ZTL without penalty.} Check the rental terms for the insurance excess before you sign.
    - |
      It's a great way to see the countryside. A few pointers:

      - {2 Entering a ZTL without a permit gets you fined. // ~ Speeding on the autostrada gets you fined. // ~ ZTL signs show a red circle on white.}
      - Motorways have tolls, so avoid the Telepass lanes.
      - {1 Americans and other non-EU license holders need an international permit. // ~ Americans and other non-EU visitors need a valid passport.}
      - "Gasolio" means diesel.

      {+ Blue parking lines mean that you pay. // ! Tolls are refunded to tourists at the airport.} Trains are easier for the big cities. Buon viaggio!
- question: blood clot in leg how wud i know
  golden: |
    {1 Deep vein thrombosis (DVT) can cause swelling in one leg.} {2 Deep vein thrombosis can lead to pulmonary embolism.} {3 Prolonged immobility, such as long flights, bed rest or recovery from surgery, increases the risk of deep vein thrombosis.}
  answers:
    - |
      Typical signs in the affected leg are a cramping ache, warmth, redness and {1 puffiness // one calf looking bigger than the other // ~ tenderness}. It's more likely after {3 a long flight or days in bed // sitting still for many hours // ~ starting the pill or during pregnancy}. {2 The danger is that a piece breaks off and lodges in the lungs. // ~ The danger is lasting damage to the vein's valves.} {+ Some clots cause no symptoms at all. // !2 A clot there always stays put.} If you suspect one, get seen today, as an ultrasound is needed to be sure.
    - |
      You can't tell for certain at home, since a pulled muscle can feel similar. {1 One-sided swelling is a classic clue. // ~ Swelling in both legs usually has another cause.} Risk goes up with cancer, smoking, {3 being immobile // ~ being overweight} and family history. {2 Untreated, it can cause a pulmonary embolism. // ~ Pulmonary embolism and deep vein thrombosis are treated with the same drugs. // -} {+ Don't massage the leg. // !3 Staying still for days on end is good protection.} Call emergency services for chest pain or sudden breathlessness, and otherwise ask for a same-day appointment.
- question: boss not paying overtime is that allowed
  golden: |
    {1 Non-exempt employees must be paid one and a half times their regular rate for hours over 40 in a workweek.} {2 Employees can file a wage complaint with the Department of Labor (DOL).} {3 Employers may not retaliate against employees who make wage complaints.}
  answers:
    - |
      Often it isn't. {1 Unless you're exempt, you're owed time and a half past 40 hours a week. // ~ Whether you're exempt depends on your duties and pay. // ! Unless you're exempt, you're owed double time past 40 hours a week.} Keep your own record of hours and raise it in writing. {2 If nothing changes, take it to the Labor Department. // ~ If nothing changes, take it to HR.} {3 It's illegal to punish you for speaking up. // ~ Many workers worry about retaliation for speaking up.} {+ Some states have stricter rules. // -} Many employment lawyers offer a free first consultation.
    - |
      Assuming you're in the US:

      - {1 Non-exempt staff get 1.5x pay beyond 40 weekly hours. // ~ A standard workweek is 40 hours.}
      - Being salaried doesn't by itself make you exempt.
      - {3 You can't lawfully be fired or demoted for complaining. // ~ You can't lawfully be made to work off the clock. // ! You can lawfully be fired for complaining.}
      - {2 The DOL's Wage and Hour Division accepts claims. // ~ The Department of Labor publishes fact sheets.}

      {+ Save your pay stubs and schedules. // ! Filing a claim costs $200.} Time limits apply, so get advice soon.
- question: is too much vitamin d a thing
  golden: |
    {1 Excess vitamin D can cause high blood calcium (hypercalcemia).} {2 Vitamin D is a fat-soluble vitamin.} {3 Sun exposure does not cause vitamin D toxicity.}
  answers:
    - |
      Yes, though it's rare. {2 Because it's stored in fat, // Being fat-soluble, // ~ With months of megadoses, // ! Being water-soluble,} it can accumulate. {1 That sends the calcium in your blood too high. // ~ That can leave you nauseated, thirsty and weak. // ! That sends the calcium in your blood too low.} {3 You can't overdose from sunshine. // ~ Sunshine is where most people get theirs.} {+ The usual adult upper limit is 4,000 IU a day. // Check whether your multivitamin contains it too.} If you've been on high doses without supervision, ask your doctor for a blood test and take the bottle along with you.
    - |
      It is, and high-dose supplements are the usual reason. Possible effects include vomiting, confusion, kidney stones and {1 hypercalcemia // ~ constipation}. {3 Your skin limits its own production, so time outdoors won't make you toxic. // ~ Too much sun exposure can cause skin cancer. // ! Long days in the sun are a common cause too.} {2 Like A, E and K, it dissolves in fat. // ~ Fatty fish is a good source of it. // -} {+ Doctors sometimes prescribe large doses for a short time. // !1 Your calcium level won't budge, however much you take.} A pharmacist can tell you whether your dose is sensible.
- question: dryer takes forever to dry
  golden: |
    {1 A clogged exhaust vent (duct) can make a dryer take longer to dry clothes.} {2 Lint buildup in a dryer is a fire hazard.} {3 Overloading a dryer increases drying time.}
  answers:
    - |
      Start with airflow. {1 A blocked duct to the outside is the top cause of slow drying. // ~ A failing heating element is one cause of slow drying.} Clean the screen after each load, {2 since lint can catch fire // ~ since lint clings to dark clothes}. {3 Smaller loads finish sooner than a stuffed drum. // ~ Loads that were spun faster finish sooner. // ! A stuffed drum finishes sooner than a small load.} {+ Wipe the moisture sensors with rubbing alcohol too. // -} Unplug it before you poke around, and call an appliance technician if there's no heat at all.
    - |
      Likely reasons, easiest first:

      1. The wrong cycle is selected.
      2. {3 There's too much laundry in it. // ~ Heavy towels are mixed with light items.}
      3. {1 The vent hose is plugged up. // ~ The room is very cold or humid.}
      4. A thermostat has failed.

      {2 Built-up fluff is a fire risk, so clear it out regularly. // ~ Lint buildup is normal with new towels. // ~ Damaged power cords are a fire hazard, so check yours.} {+ Dryer sheets can leave a film on the filter. // !2 Lint is messy but can't ignite.} If it's a gas model, leave internal repairs to a professional.
- question: ibs what can i do bout it
  golden: |
    {1 A low-FODMAP diet can reduce symptoms of irritable bowel syndrome (IBS).} {2 Stress can worsen irritable bowel syndrome.} {3 Antispasmodics such as dicyclomine, hyoscine and peppermint oil relieve abdominal cramps in IBS.}
  answers:
    - |
      It's manageable, though it takes some trial and error. Eat regular meals and keep a symptom diary. {1 Many people improve by cutting fermentable carbs, known as FODMAPs. // ~ Many people improve by cutting fatty foods and caffeine.} {3 Peppermint oil capsules can ease the cramping. // ~ Loperamide can ease the diarrhea.} {2 Flares often follow tense times, so relaxation counts. // ~ Living with IBS can be stressful, so be kind to yourself.} {+ Psyllium helps some people. // !2 Stress has no effect on it.} See a doctor about bleeding, weight loss or symptoms that wake you up.
    - |
      Treatment depends on whether constipation or diarrhea dominates.

      - **Diet:** {1 a low-FODMAP trial, ideally with a dietitian // ~ a dairy-free trial, ideally with a dietitian // ! a high-FODMAP diet, ideally with a dietitian}
      - **Medicine:** {3 antispasmodics like Buscopan for belly pain // ~ laxatives like macrogol for constipation}
      - **Triggers to manage:** poor sleep, {2 stress // ~ big meals}, alcohol

      It doesn't damage the bowel or raise your cancer risk. {+ Probiotics may be worth a month's try. // Regular walks help too.} If you haven't been tested for celiac disease, ask your doctor about that first.
- question: payday loan good idea or no
  golden: |
    {1 Payday loans have very high annual percentage rates (APRs).} {2 Rolling over a payday loan adds further fees.} {3 Credit unions offer lower-cost alternatives to payday loans.}
  answers:
    - |
      Usually no. {1 The cost works out to around 400% a year. // The interest is sky-high. // ~ The money is usually due on your next payday.} {2 Each time you extend it, you're charged again. // ~ A bounced payment can add bank fees. // ! Extending it costs nothing extra.} Better options include an advance from your employer, a payment plan with whoever you owe, or {3 a cheaper small loan from a credit union // ~ help from a local charity}. {+ Some states ban them outright. // ! The first one is always interest-free by law.} A nonprofit counselor can help you plan.
    - |
      I'd treat it as a last resort. They're quick and need little paperwork, but the lender often gets access to your bank account. {1 The APRs are enormous. // ~ Lenders have to disclose the APR.} {2 Rollovers pile on more fees. // ~ Many borrowers find it hard to repay in two weeks.} {3 Your credit union may lend the same amount for far less. // ~ Credit unions are owned by their members. // ! Credit unions charge more for the same amount.} {+ They generally don't build your credit. // -} What's the expense? There may be assistance for that specific bill.
- question: hit my head yesterday is it concusion
  golden: |
    {1 A concussion (mild traumatic brain injury) can occur without loss of consciousness.} {2 A concussion can cause sensitivity to light (photophobia).} {3 Repeated vomiting after a head injury requires emergency care.}
  answers:
    - |
      It could be, {1 even if you never blacked out // ~ even if there's no visible bump // ! but only if you blacked out}. Common signs are headache, fogginess, dizziness, {2 bright light bothering you // ~ loud noise bothering you} and irritability. Go to the ER for {3 throwing up more than once, // ~ slurred speech,} a seizure, unequal pupils or growing drowsiness. {+ Take it easy for a day or two. // !3 If you keep being sick, just sleep it off.} I can't examine you, so please have a clinician check you today, especially if you take blood thinners.
    - |
      Symptoms can take a day to show. {1 You don't have to be knocked out to have one. // ~ Loss of consciousness is a sign of a more serious injury.}

      - **Typical:** poor concentration, tiredness, {2 light sensitivity // ~ light-headedness}
      - **Emergency:** worsening headache, weakness, {3 repeated vomiting // ~ clear fluid from the nose}

      Avoid alcohol and sports until you've been assessed, and have someone stay with you. {+ Most people recover within a few weeks. // Scans usually look normal.} If you're in any doubt, call a nurse line or go to urgent care.
- question: furosemide what does it do exactly
  golden: |
    {1 Furosemide (Lasix) is a loop diuretic.} {2 Furosemide is used to treat fluid retention (edema) in conditions such as heart failure, cirrhosis and kidney disease.} {3 Furosemide can cause low potassium (hypokalemia).}
  answers:
    - |
      {1 It's a strong water pill of the loop type. // ~ It's a prescription medicine that acts on the kidneys. // ! It's a thiazide diuretic.} {2 It clears the extra fluid that builds up in heart failure and similar illnesses. // ~ It's sometimes used for high blood pressure.} Side effects include thirst, dizziness, gout and {3 a drop in potassium // ~ a drop in sodium // ! a rise in potassium}. {+ Take it in the morning so you aren't up all night. // It starts working within an hour.} Your doctor will order blood tests from time to time, so keep those appointments.
    - |
      {1 Lasix belongs to the loop diuretics, and makes you pee more. // ~ Lasix has been in wide use since the 1960s.} {2 Doctors give it for swelling from heart, liver or kidney problems. // ~ People with kidney disease or cirrhosis need closer monitoring on it.} {3 It can wash out too much potassium. // ~ Spironolactone, often given with it, can cause high potassium.} High doses can affect hearing. {+ Weighing yourself daily helps track how it's working. // !3 Your potassium can't fall on this drug.} Call your clinic if you get vomiting or diarrhea, since you may need to pause it.
