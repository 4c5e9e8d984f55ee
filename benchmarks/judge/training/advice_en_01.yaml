- question: and what about side affects of metformin
  golden: |
    {1 Metformin can cause diarrhea.} {2 Metformin can cause vitamin B12 (cobalamin) deficiency.} {3 Metformin can rarely cause lactic acidosis.}
  answers:
    - |
      Most people do well on metformin. The usual complaints are {1 nausea, gas, loose stools and a metallic taste // bloating, diarrhea and cramps // ~ nausea, gas and a metallic taste}, especially in the first few weeks. {+ Taking it with dinner often helps. // The extended-release form tends to be gentler. // !1 One thing it won't do is loosen your bowels.}

      {2 Over the years it can run down your B12. // Long-term users may become short of cobalamin. // ~ Vitamin B12 deficiency can cause tingling and tiredness. // ! Over the years it can push your B12 too high.} {3 Very occasionally, lactic acid builds up in the blood, which is an emergency. // ~ Very occasionally, it sets off a serious allergic reaction, which is an emergency. // -} Talk to your doctor if anything persists or worries you.
    - |
      Here is what to watch for when you start taking it:

      - **Digestive:** {1 upset stomach, the runs, poor appetite // ~ upset stomach, heartburn, poor appetite}
      - **With long use:** {2 low vitamin B12, sometimes with anemia // ~ modest weight loss // ~ changes in some vitamin levels}
      - **Rare but serious:** {3 lactic acidosis, mainly in people with poor kidney function // ~ liver inflammation // ~ low blood sugar if combined with insulin}

      {+ On its own, it does not usually cause weight gain. // Your kidney function will probably be checked once a year.} Your pharmacist can go through your other medicines with you to look for interactions.
- question: why do i keep geting kidney stones
  golden: |
    {1 Dehydration can cause kidney stones (nephrolithiasis).} {2 A diet high in sodium increases the risk of kidney stones.}
  answers:
    - |
      Repeat stones usually have more than one cause. Common ones include {1 not drinking enough // too little fluid // ~ urinary infections}, family history, excess weight, {2 salty food // eating lots of salt // ~ sugary food} and a lot of animal protein. {+ Gout and an overactive parathyroid gland can also play a part. // !2 Salt has no bearing on them, so season as you like.} If you can catch a stone in a strainer, a lab can tell you what it is made of. A urologist may also order a 24-hour urine test and tailor a prevention plan to the result.
    - |
      Sorry, that sounds miserable. About half of people who have one stone get another. {1 When you're short of water, urine gets concentrated and crystals form more easily. // ~ Kidney stones can cause vomiting, which may leave you dehydrated. // ! Drinking lots of water makes crystals form more easily.} {2 Cutting back on salt lowers your chance of another. // ~ A diet high in oxalate increases the risk of kidney stones. // ~ A diet high in sodium increases the risk of high blood pressure.} {+ Don't cut out calcium, as normal amounts in food are protective. // -} Get urgent care if you have a fever with the pain or can't pass urine.
- question: can i take ibuprofin with warfarin??
  golden: |
    {1 Nonsteroidal anti-inflammatory drugs (NSAIDs) such as ibuprofen, naproxen and diclofenac increase the risk of bleeding when taken with warfarin.} {2 Acetaminophen (paracetamol) is the preferred pain reliever for people taking warfarin.}
  answers:
    - |
      It's best to ask your prescriber first. {1 Ibuprofen and similar painkillers make you more likely to bleed on warfarin. // Together, the two can lead to dangerous bleeds. // ~ Ibuprofen, naproxen and diclofenac are all NSAIDs, and they can be hard on the kidneys.} {2 Paracetamol is the usual first choice instead. // For aches, Tylenol is the safer pick. // ~ There are other pain relievers that may suit you better. // ! Naproxen is the usual first choice instead.} {+ Heat packs and rest can help with sore muscles too. // !1 A few Advil with your evening dose won't make you bleed any more easily.} Tell your anticoagulation clinic about anything new you start, including herbal products, as your INR may need checking sooner.
    - |
      Warfarin interacts with a long list of things, so it's good you asked.

      - {1 Anti-inflammatories like ibuprofen add to its bleeding risk. // ~ Fish oil and ginkgo add to its bleeding risk. // ! Anti-inflammatories like ibuprofen reduce its bleeding risk.}
      - {2 If you need something for pain, reach for acetaminophen. // ~ Many cold remedies contain acetaminophen, so read labels. // -}
      - Big changes in how many leafy greens you eat can shift your INR.

      {+ Black stools or vomiting blood need emergency care. // Carry a card saying that you take it.} A pharmacist can check your full medication list in a couple of minutes.
- question: landlord wont give my deposit back what now
  golden: |
    {1 A landlord must provide an itemized list of deductions from a security deposit.} {2 A landlord cannot deduct for normal wear and tear, such as faded paint or minor scuffs.} {3 A tenant can sue for the deposit in small claims court.}
  answers:
    - |
      Start with a dated demand letter and keep a copy. {1 You're owed a written breakdown of anything they kept. // ~ Include an itemized list of the rent you paid. // ! They don't have to explain what they kept.} {2 Ordinary aging of the place isn't chargeable. // They can charge for real damage, but not everyday wear. // ~ They can charge for unpaid rent and broken fixtures.} Gather your lease, move-in photos and messages. {3 If they still refuse, small claims is the next stop. // ~ If they still refuse, a mediation service is the next stop.} {+ Deadlines vary by state, so look yours up. // ! The city will pay you the deposit in the meantime.} A local tenants' union or legal aid office can review your situation.
    - |
      Rules differ by location, but this is the general approach:

      1. Check your lease and the local return deadline.
      2. {1 Ask for the line-by-line statement of charges that they are required to give. // ~ Ask politely when you can expect the money.}
      3. {2 Dispute charges for things like faded paint, since normal wear can't be deducted. // ~ Photograph any faded paint or minor scuffs. // ! Accept charges for faded paint, since normal wear can be deducted.}
      4. {3 File a small claims case if nothing happens. // ~ Be aware the landlord could sue you in small claims court for unpaid rent.}

      {+ Keep everything in writing. // This is general information, not legal advice.}
- question: wht causes low potassium
  golden: |
    {1 Diuretics (water pills) can cause low potassium (hypokalemia).} {2 Vomiting can cause low potassium.} {3 Low magnesium can cause low potassium.}
  answers:
    - |
      Potassium usually drops because the body is losing it, and less often because of diet. Typical culprits are {1 water tablets // diuretics like furosemide // ~ steroid tablets}, laxative overuse, {2 being sick repeatedly // prolonged vomiting or diarrhea // ~ prolonged diarrhea}, heavy sweating and {3 a shortage of magnesium // ~ a shortage of food}. {+ Adrenal disorders are a rarer reason. // Insulin can also shift it into cells.} You might notice weakness, cramps, constipation or palpitations. Please don't start supplements without a blood test, since too much is dangerous as well, and see a doctor promptly if your heartbeat feels irregular.
    - |
      Hypokalemia means a blood level under about 3.5 mmol/L. {1 It is often down to pills that make you pass more urine. // ~ It is often down to kidney conditions that make you pass more urine.} {2 A bout of throwing up can bring it on. // ~ Low potassium can cause nausea and vomiting.} {3 It also falls when magnesium is low, and stays down until that's fixed. // ~ Magnesium is another electrolyte measured in blood tests. // ! It also falls when magnesium is too high, whereas low magnesium protects you.} {+ Bananas, potatoes and beans are good food sources. // !2 Throwing up leaves your level untouched.} Your clinician can sort out the cause with blood and urine tests and a review of your history.
- question: car shakes when i brake, why
  golden: |
    {1 Warped brake rotors (discs) can cause vibration during braking.} {2 A sticking brake caliper can cause vibration during braking.}
  answers:
    - |
      There are a few likely suspects:

      - {1 Discs that are no longer flat // Warped or unevenly worn rotors // ~ Glazed or contaminated pads}
      - Worn tie rods or suspension bushings
      - {2 A seized caliper // A caliper that isn't releasing // ~ A loose wheel bearing}
      - Lug nuts tightened unevenly

      If you feel it in the steering wheel, the trouble is usually at the front, while a shake through the seat points to the rear. {+ Pulsing in a hard stop on ice is just the ABS working. // !1 You can rule out the rotors, as a bent one never shakes.} Have a mechanic look soon, since this affects how well you stop.
    - |
      It's a common problem and usually fixable in an afternoon. {1 Most often the rotors have distorted, so the pads grab unevenly and you feel a judder. // ~ The rotors are the metal discs that the pads squeeze to slow you down.} {2 A caliper that hangs up can produce the same shudder. // ~ A sticking brake caliper can cause poor fuel economy. // -} If the car also shakes while cruising, get the tires balanced and the alignment checked. {+ Leave extra following distance until it's been inspected. // ! The dealer has to fix this free, whatever the car's age.} Do you notice it more at highway speeds or around town?
- question: is it ok to drink on metronidazol
  golden: |
    {1 Alcohol should be avoided while taking metronidazole (Flagyl).} {2 Combining metronidazole with alcohol can cause symptoms such as flushing, nausea, vomiting and a rapid heartbeat.}
  answers:
    - |
      {1 No, stay off the booze during the course. // The standard advice is no drinking on Flagyl. // ! Yes, moderate drinking is fine during the course. // ~ It's a common question about this antibiotic.} {2 The mix can leave you red-faced and very sick to your stomach. // ~ The drug itself can cause nausea, headache and a metallic taste.} Take each dose with food and finish the whole prescription, even when you feel better. {+ Some mouthwashes and cough syrups contain alcohol, so check labels. // !1 A couple of beers with dinner will be fine.} If you get numbness in your hands or feet, or a rash, call your doctor.
    - |
      Metronidazole treats certain bacterial and parasitic infections, and a course usually lasts about a week. {2 Some people who drink on it get vomiting, flushing and a racing pulse. // ~ Some people who drink on it feel different than usual. // ~ Alcohol withdrawal can cause nausea, vomiting and a rapid heartbeat.} {1 Stick to soft drinks until you're done. // ~ Stick to your dosing schedule until you're done.} {+ Leaflets generally say to wait another 2 to 3 days after the last tablet. // It may darken your urine, which is harmless.} Your pharmacist can tell you whether it clashes with anything else that you take.
- question: how do i get my credit score up fast
  golden: |
    {1 Paying bills on time improves a credit score.} {2 Lowering credit utilization (the share of available credit in use) improves a credit score.} {3 Disputing errors on a credit report can improve a credit score.}
  answers:
    - |
      There's no overnight fix, but these help the most:

      - {2 Pay cards down so balances are small next to your limits. // Keep utilization under 30%. // ~ Keep a mix of different credit types. // ! Use as much of your available credit as you can.}
      - {1 Never miss a due date. // Set up autopay so nothing is late. // ~ Go paperless for your bills.}
      - Leave old accounts open.
      - {3 Get mistakes on your reports corrected. // ~ Sign up for a credit report app.}
      - Hold off on new applications.

      {+ Checking your own score doesn't hurt it. // ! You're guaranteed 100 more points within a month.} A nonprofit credit counselor can help if debt is the underlying problem.
    - |
      Scores respond to what lenders report each month, so expect a billing cycle or two before you see movement. {1 A run of punctual payments is what lifts it most. // ~ A good score can make your monthly bills cheaper.} {2 Using less of your credit line gives a quick boost. // ~ Credit utilization is the share of available credit in use.} {3 Challenging wrong entries with the bureaus can add points too. // ~ Being added to a relative's card can add points too. // -} {+ Be wary of repair firms that want money up front. // !1 Whether you pay late makes no difference to the number.} Would you like help deciding where to start?
- question: so whats the signs of underactive thyroid
  golden: |
    {1 Hypothyroidism (underactive thyroid) can cause fatigue.} {2 Hypothyroidism can cause weight gain.} {3 Hypothyroidism can cause cold intolerance.}
  answers:
    - |
      Symptoms creep up slowly and are easy to blame on age or stress. People often report {1 feeling worn out // low energy // ~ low mood}, dry skin, constipation, {2 putting on pounds // ~ a hoarse voice // ! dropping pounds}, thinning hair, heavy periods and {3 feeling chilly when others are comfortable // sensitivity to cold // ~ catching colds // ! being unable to bear heat}. {+ Some also notice a puffy face or a slow pulse. // Not everyone gets all of these.} A simple TSH blood test is the usual way to find out, so book an appointment if several sound familiar. Treatment is a daily tablet and works very well.
    - |
      When the gland makes too little hormone, your whole metabolism slows.

      **Common:** {1,2 tiredness, a higher number on the scale, brain fog // ~2 tiredness, muscle aches, brain fog // ~1 weight gain, muscle aches, brittle nails}

      **Also seen:** {3 trouble staying warm, coarse hair, high cholesterol // ~ coarse hair, neck swelling, high cholesterol}

      It's more frequent in women and after age 60, and Hashimoto's disease is the leading cause. {+ Anemia can look very similar. // !2 Your weight won't go up from it.} Only blood work can confirm it, so please check in with your doctor rather than trying iodine supplements.
- question: laptop super slow lately any ideas
  golden: |
    {1 Too many startup programs can slow down a computer.} {2 Malware, such as viruses, spyware or adware, can slow down a computer.} {3 A nearly full storage drive can slow down a computer.}
  answers:
    - |
      Try these in order, restarting in between:

      1. {1 Turn off apps that launch at boot, as they eat resources. // ~ Close spare browser tabs, as they eat resources.}
      2. {3 Free up disk space, because a packed drive drags everything down. // ~ Check the drive's health, because a failing one drags everything down.}
      3. {2 Scan for viruses, a classic cause of sluggishness. // ~ Pause your antivirus scan, a classic cause of sluggishness.}
      4. Install pending updates.
      5. Clear dust from the vents.

      {+ Swapping a hard disk for an SSD makes a big difference on older machines. // -} If nothing helps, a repair shop can run hardware tests.
    - |
      Gradual slowdowns tend to come from {1 lots of software loading when you log in // ~ outdated drivers}, overheating, {3 hardly any storage left // ~ too little RAM} or an aging battery. {2 A sudden one may mean an adware or spyware infection. // ~ Malware such as spyware can steal your passwords. // ! Malware has no effect on speed.} Open Task Manager or Activity Monitor and sort by CPU to see what is busy. {+ Back up your files before any big changes. // !3 Filling the drive to the brim won't cost you any speed.} Tell me the model and its age, and I can be more specific.
- question: pregnant - what foods shoud i skip
  golden: |
    {1 Pregnant women should avoid high-mercury fish such as shark, swordfish, king mackerel and tilefish.} {2 Pregnant women should avoid unpasteurized (raw) dairy products.}
  answers:
    - |
      Congratulations! The main things to leave off your plate are:

      - Undercooked meat and eggs
      - {1 Fish with a lot of mercury, like swordfish // Shark, swordfish and other mercury-heavy species // ~ Raw fish and shellfish, like sushi and oysters}
      - {2 Raw milk and cheeses made from it // Any milk or cheese that hasn't been pasteurized // ~ Raw sprouts and unpasteurized juice}
      - Liver and pâté
      - Alcohol

      {+ Keep caffeine under about 200 mg a day. // !1 A weekly swordfish steak is a great way to get protein.} Wash fruit and vegetables well, and ask your midwife if you're unsure about a particular food.
    - |
      Most foods are still fine, and the restrictions are mainly about infections and things that affect the baby's development. {2 Only have dairy if it's pasteurized. // ~ Dairy products are a good source of calcium. // ! Choose raw dairy over pasteurized.} {1 Salmon is great, but pass on the big high-mercury predators. // ~ Salmon and sardines are great sources of omega-3.} Heat deli meats until they steam, and don't eat raw dough. {+ Peanuts are fine unless you're allergic. // !2 Milk straight from the cow is a wholesome treat right now.} Your obstetrician can give advice that fits your diet and health history.
- question: can u get shingles from someone
  golden: |
    {1 Shingles (herpes zoster) is caused by reactivation of the varicella-zoster virus.} {2 A person with shingles can give chickenpox to someone who is not immune.}
  answers:
    - |
      You can't catch shingles itself. {1 It appears when the chickenpox virus already in your body wakes up. // ~ It appears as a painful stripe of blisters on one side of the body. // ! It appears when the cold sore virus in your body wakes up.} {2 However, the blister fluid can give chickenpox to anyone who's never had it or the vaccine. // ~ However, someone with chickenpox can spread it by coughing. // -} {+ Keep the rash covered until it crusts over. // !2 Nobody can pick up anything from the rash.} If you think you have it, see a doctor within three days, since antivirals work best early.
    - |
      Not as such. {2 What a non-immune person could get from them is chickenpox. // ~ People who are not immune to chickenpox can be vaccinated. // ! What a non-immune person could get from them is measles.} {1 Zoster is an old, dormant varicella infection flaring up again. // ~ Zoster is a viral illness that affects the nerves.} It's more likely after 50 or when your immune system is weakened, and the pain sometimes lingers for months. {+ Two doses of Shingrix greatly lower the risk. // Good handwashing is sensible.} Call your doctor if you're pregnant and have been exposed, or if a rash is near your eye.
