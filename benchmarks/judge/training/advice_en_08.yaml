- question: gabapentin side effcts?
  golden: |
    {1 Gabapentin (Neurontin) can cause drowsiness (somnolence).} {2 Gabapentin can cause swelling of the legs (peripheral edema).} {3 Combining gabapentin with opioids can cause respiratory depression.}
  answers:
    - |
      The most frequent are dizziness, {1 sleepiness // ~ headache // ! sleeplessness rather than drowsiness}, unsteadiness, blurry vision, {2 puffy ankles // ~ restless legs} and weight gain. Many ease after the first couple of weeks. {3 Taken with opioid painkillers, it can dangerously slow your breathing. // ~ Taken with antacids, it isn't absorbed as well. // ~ Some people feel depressed on it, as they can on opioids.} {+ Don't stop it suddenly. // The dose is usually built up slowly.} Contact your doctor if you notice mood changes, a rash or a fever, and mention any kidney problems, since those affect the dose you need.
    - |
      Most people tolerate it, but here's what can come up:

      - **Nervous system:** {1 feeling groggy // ~ feeling forgetful}, tremor, poor coordination
      - **Body:** dry mouth, constipation, {2 fluid buildup in the legs and feet // ~ aching in the legs and feet}
      - **Serious:** {3 suppressed breathing when mixed with morphine or oxycodone // ~ allergic reactions with trouble breathing}

      {+ Older adults tend to be more sensitive. // !3 Adding oxycodone poses no risk to your breathing.} Your pharmacist can suggest ways to time the doses, and your prescriber can adjust them if anything is bothering you.
- question: first house - wat costs besides the downpayment
  golden: |
    {1 Home buyers pay closing costs such as appraisal fees, title insurance and origination fees.} {2 Private mortgage insurance (PMI) is usually required when the down payment is less than 20%.} {3 Homeowners must pay property taxes.}
  answers:
    - |
      Quite a few, so keep a cushion. Up front there's the inspection, moving and {1 closing costs // lender, title and appraisal charges at signing // ~ new furniture}. Ongoing, budget for homeowners insurance, {3 local tax on the house // ~ utilities}, repairs and any HOA dues. {2 Put down under a fifth and you'll generally pay PMI. // ~ Put down more and you'll generally get a better rate. // ! Put down over a fifth and you'll generally pay PMI.} {+ Many people set aside 1% a year for upkeep. // ! First-time buyers get their first year's insurance free.} A loan officer can give you a written estimate.
    - |
      Congratulations! It helps to split them in two.

      **One-time:** earnest money, {1 settlement fees, including title and origination // ~ new locks and appliances}, and movers.

      **Recurring:** {3 property taxes // ~ trash and water bills}, maintenance, and {2 mortgage insurance if you have less than 20% down // ~ hazard insurance, which lenders require}.

      Compare offers from at least three lenders, as the differences can be large. {+ Look into local assistance programs. // !3 Once you own the place, there's no tax to pay on it.} A housing counselor can go through your budget with you.
- question: how does hep b spread
  golden: |
    {1 Hepatitis B (HBV) can be transmitted through sexual contact.} {2 Hepatitis B can be transmitted from mother to baby at birth (perinatal transmission).} {3 Chronic hepatitis B can cause liver cancer (hepatocellular carcinoma).}
  answers:
    - |
      It's carried in blood and some body fluids. The main routes are shared needles, {1 unprotected sex // ~ shared razors}, unsterile tattoo equipment and {2 childbirth, from mom to newborn // ~ needlestick injuries at work}. You can't get it from hugs, coughs or food. {3 A long-lasting infection can end in cirrhosis or cancer of the liver. // ~ A long-lasting infection can end in cirrhosis or liver failure. // -} {+ The vaccine is very effective. // !1 Sex isn't a way to catch it.} If you think you were just exposed, see a doctor today, because preventive treatment works best early.
    - |
      Many carriers feel fine and don't know they have it, which is why testing matters. {2 Worldwide, many are infected by their mothers during delivery. // ~ Babies are usually vaccinated at birth. // ~ Mothers who have it can still breastfeed.} {1 Adults often catch it from a sexual partner. // ~ Adults often catch it through injecting drugs.} {3 Chronic carriers are at risk of hepatocellular carcinoma. // ~ Cancer treatment can reactivate chronic hepatitis B in the liver.} {+ The virus can survive on surfaces for a week. // Most healthy adults clear it.} A sexual health clinic or your own doctor can arrange a blood test.
- question: engine overheatng on highway what do i do
  golden: |
    {1 A driver should pull over and turn off the engine when it overheats.} {2 The radiator cap should not be opened while the engine is hot.} {3 Low coolant (antifreeze) can cause an engine to overheat.}
  answers:
    - |
      Switch off the AC and put on your hazards. {1 Stop somewhere safe and kill the engine. // ~ Turn the heater on full. // ! Keep driving, as the airflow will cool it.} {2 Leave the radiator cap alone until everything's cold. // ~ Be careful of traffic when you open the hood. // ! Undo the radiator cap right away to vent it.} The cause is often {3 too little antifreeze // a leak that's left the coolant low // ~ too little oil}, a stuck thermostat or a dead fan. {+ Wait behind the barrier if there is one. // -} Roadside assistance can tow you, which is far cheaper than a new head gasket.
    - |
      Act quickly, because a few minutes can do expensive damage.

      1. {1 Get onto the shoulder and shut it off. // ~ Slow down and move to the right lane.}
      2. Wait at least 30 minutes.
      3. {2 Never unscrew the radiator while it's hot. // ~ Know that a worn radiator cap can make an engine run hot.}
      4. {3 Check the reservoir, as low coolant is a common cause. // ~ Check the belts, as a snapped one is a common cause.}

      {+ Look for puddles underneath. // !2 Twist the cap off while it's steaming to speed things up.} Have a mechanic find the fault before your next long trip.
- question: pcos wat are the symptoms
  golden: |
    {1 Polycystic ovary syndrome (PCOS) can cause irregular menstrual periods.} {2 PCOS can cause excess hair growth (hirsutism).} {3 PCOS is associated with insulin resistance.}
  answers:
    - |
      They vary a lot, but typical ones are {1 unpredictable or skipped cycles // ~ pelvic discomfort}, acne, {2 unwanted hair on the face or chest // ~ thinning hair on the scalp}, weight gain and difficulty getting pregnant. {3 Many with it also respond poorly to their own insulin. // ~ Many with it also have anxiety or low mood. // ! It has no link with insulin resistance.} {+ You don't need to have cysts to be diagnosed. // It often runs in families.} A doctor can check your hormones and may order an ultrasound, partly to rule out thyroid problems, which can look similar.
    - |
      It's a common hormone condition, affecting about one in ten women.

      - **Reproductive:** {1 irregular periods // ~ trouble conceiving}
      - **Skin and hair:** oily skin, {2 hirsutism // ~ skin tags}
      - **Metabolic:** {3 insulin resistance, high cholesterol // ~ weight around the middle, high cholesterol}

      There's no cure, but exercise, the pill and other medicines can manage it well. {+ Many people with it go on to have children. // !1 Your cycle will keep running like clockwork, as it doesn't affect that.} See a gynecologist or your regular doctor if this sounds familiar.
- question: can i use a pic from google on my site
  golden: |
    {1 Images found online are generally protected by copyright.} {2 Creative Commons (CC) licenses usually require attribution of the creator.} {3 Public domain images can be used without permission.}
  answers:
    - |
      Not automatically. {1 Most pictures on the web are someone's copyrighted work. // ~ Google only indexes pictures hosted on other sites. // ! Pictures posted on the web lose their copyright.} You can buy a stock license, take your own or filter by usage rights. {2 With Creative Commons, you normally have to credit the author. // ~ Creative Commons images are easy to find on Flickr.} {3 Anything in the public domain is free for the taking. // ~ Museums often have large image collections.} {+ Save a record of each license. // ! Cropping a photo makes it legally yours.} Ask a lawyer if you've received a demand letter.
    - |
      Be careful, since agencies do scan for unlicensed use. {1 Assume that copyright applies to whatever you find. // ~ Copyright law differs from country to country.} Safer sources include:

      - {3 Public domain works, which need nobody's OK // ~ Government archives, which vary in their terms // ! Public domain works, once the creator agrees}
      - {2 CC-licensed photos, with the required attribution // ~ Paid stock photos, some with required attribution}
      - Sites like Unsplash and Pexels

      {+ Logos and recognizable people raise separate issues. // !2 There's never any need to name the creator of a CC photo.} Fair use is narrow, particularly on a business site.
- question: statins giving me leg pain?
  golden: |
    {1 Statins can cause muscle pain (myalgia).} {2 Statins can rarely cause rhabdomyolysis.} {3 Drugs such as clarithromycin, gemfibrozil and itraconazole increase the risk of statin side effects.}
  answers:
    - |
      {1 They could be, as achy muscles are a known side effect. // ~ Leg pain has many causes, including arthritis and poor circulation. // ! No, they don't affect muscles.} {2 Very rarely they cause severe muscle breakdown. // ~ Very rarely they cause liver injury.} Problems are likelier with high doses, older age and {3 interacting medicines like clarithromycin // certain antibiotics and antifungals // ~ an untreated thyroid condition}. {+ A different statin or a lower dose often solves it. // The evidence for CoQ10 is mixed.} Call your doctor rather than just stopping, and go in today if your urine turns dark or you feel very weak.
    - |
      It's worth raising with your prescriber, who may run a CK blood test or suggest a short break. Reported side effects include headache, stomach upset, {1 myalgia // sore muscles // ~ sore joints} and slightly higher blood sugar. {2 Rhabdo is a rare but dangerous one. // ~ Extreme workouts can cause rhabdomyolysis. // -} {3 Taking gemfibrozil alongside raises the risk. // ~ Gemfibrozil is another drug used for blood fats. // ! Taking gemfibrozil alongside lowers the risk.} {+ Ezetimibe is one alternative. // !2 Muscle breakdown never happens with these pills.} One swollen, hot calf needs urgent attention, as it could be a clot.
- question: mice in the house how to get rid
  golden: |
    {1 Sealing entry points with materials such as steel wool or caulk keeps mice out.} {2 Storing food in sealed containers discourages mice.} {3 Mouse droppings can transmit hantavirus.}
  answers:
    - |
      Set snap traps along the walls, baited with a little peanut butter. {1 Plug every gap they could squeeze through. // ~ Look for gnaw marks near pipes and vents.} {2 Move cereal and pet food into airtight tubs. // ~ Wipe up crumbs and take the trash out nightly.} Wet droppings with disinfectant before wiping, {3 as they can carry hantavirus // ~ as they can stain and smell // ~ and wear gloves}. {+ Ultrasonic gadgets don't do much. // !2 Leaving the cereal boxes open won't draw them in.} If you still see activity after two weeks, call a pest control company.
    - |
      Trapping alone rarely works, so tackle it from several sides:

      - **Starve them:** {2 keep food in closed jars and bins // ~ keep bird feeders away from the house}
      - **Block them:** {1 stuff holes with steel wool // ~ trim shrubs back from the walls}
      - **Catch them:** use more traps than you think you need

      {3 Their poop can spread hantavirus, so don't sweep it dry. // ~ Mice can bring in fleas and ticks that transmit disease. // ! Their poop carries no disease, so just sweep it up.} {+ Poison is risky around pets and children. // -} An exterminator can help with a big infestation.
- question: whats cataracts vs glaucoma
  golden: |
    {1 A cataract is a clouding of the lens of the eye.} {2 Glaucoma damages the optic nerve.} {3 Vision loss from glaucoma is irreversible.}
  answers:
    - |
      Both get more common with age, but they're quite different. {1 With cataracts, the eye's lens turns foggy. // ~ With cataracts, you notice glare and faded colors. // ! With cataracts, the retina turns foggy.} A quick operation usually fixes that. {2 Glaucoma harms the nerve linking eye and brain. // ~ Glaucoma often involves raised pressure in the eye.} {3 Sight that it takes doesn't come back. // ~ It tends to take side vision first. // ! Sight that it takes returns with treatment.} {+ You can have both at once. // -} Regular eye exams are the best way to catch either early, and sudden eye pain needs emergency care.
    - |
      Here's a simple comparison:

      | | Cataract | Glaucoma |
      |---|---|---|
      | What happens | {1 Cloudy lens // ~ Blurry sight} | {2 Optic nerve injury // ~ Fluid drains poorly // ! Corneal scarring} |
      | Early signs | Halos at night | Often none |
      | Treatment | Surgery | Drops, laser |
      | Outlook | Very good | {3 Lost vision is permanent // ~ Needs lifelong follow-up} |

      {+ Family history raises your glaucoma risk. // !3 The drops will restore whatever sight has gone.} An optometrist can test for both in one visit, so book one if it's been a couple of years.
- question: someone opend a card in my name
  golden: |
    {1 A credit freeze (security freeze) prevents new accounts from being opened in a person's name.} {2 Identity theft should be reported to the Federal Trade Commission (FTC) at IdentityTheft.gov.}
  answers:
    - |
      That's stressful, but it can be cleaned up. Call the card issuer's fraud department and have the account closed. {1 Freeze your credit so nobody can open anything else. // ~ Freeze your debit card so nobody can spend on it. // ~ Monitor your credit for any new accounts.} {2 File a report with the FTC. // Report it at IdentityTheft.gov. // ~ File a report with your local police.} Then dispute the account with each bureau. {+ Keep notes of every call. // ! You'll have to pay half the balance first.} A consumer attorney can step in if the bank refuses to remove it.
    - |
      In the US, take these steps today:

      1. {2 Tell the Federal Trade Commission through its identity theft site. // ~ Read the Federal Trade Commission's tips on spotting scams.}
      2. Pull your reports from Equifax, Experian and TransUnion.
      3. {1 Add a security freeze, which blocks further applications. // ~ Add a fraud alert, which asks lenders to verify you. // ! Skip the security freeze, which can't block new accounts.}
      4. Change your email and banking passwords.

      {+ An IRS identity PIN protects your tax return. // Watch your mail for unfamiliar bills.} Write to the issuer too, and ask for confirmation that you don't owe anything.
- question: burnt my hand on the stove wat now
  golden: |
    {1 A burn should be cooled under cool running water.} {2 Home remedies such as butter, toothpaste or ice should not be applied to a burn.} {3 Burn blisters should not be popped.}
  answers:
    - |
      {1 Hold it under the cool tap right away. // ~ Move away from the heat right away. // ! Hold it under the hot tap right away.} Slip off any rings before it swells. {2 Skip the ice and butter. // ~ Skip fluffy cotton dressings.} Cover it loosely with cling film and take a painkiller if you need one. {3 Leave any blisters intact. // ~ Blisters may form over the next few hours. // ! Prick any blisters to drain them.} {+ Keeping the hand raised eases throbbing. // !2 A smear of toothpaste will take the sting out.} Get medical care if it's large, looks white or charred, or crosses a joint.
    - |
      For a small kitchen burn:

      **Do:** {1 run cool water over it // ~ wash gently around it}, pat it dry and put on a non-stick dressing.

      **Don't:** {2,3 use kitchen remedies like butter, or burst blisters // ~3 use kitchen remedies like butter, or bandage it tightly // ~2 peel off stuck fabric, or burst blisters}.

      Minor ones usually heal in a week or two. {+ Protect the new skin from the sun. // Check that your tetanus shot is current.} Hands are delicate, so have a clinician look if it's deep or you see pus or spreading redness.
- question: why do i get so many nosebleeds
  golden: |
    {1 Dry air can cause nosebleeds (epistaxis).} {2 Bleeding disorders such as von Willebrand disease and hemophilia can cause frequent nosebleeds.} {3 A nosebleed is treated by leaning forward and pinching the soft part of the nose.}
  answers:
    - |
      The lining has lots of fragile vessels. They break easily with {1 low humidity // dry, heated rooms // ~ high altitude}, picking, allergies or steroid sprays. Less often the cause is {2 a clotting condition like von Willebrand's // ~ a growth or a crooked septum}. {3 To stop one, tip forward and squeeze your nostrils shut. // ~ To stop one, sit down and put something cold on your nose. // ! To stop one, tip your head back and pinch the bony bridge.} {+ Avoid hard blowing for a day afterward. // -} Go to urgent care if one lasts more than 20 minutes.
    - |
      Repeat bleeds often come from the same spot that never quite heals. {1 Parched winter air cracks the membranes. // ~ Nosebleeds can leave dry crusts inside.} {2 An inherited bleeding disorder is occasionally behind it. // ~ Frequent nosebleeds can lead to low iron. // ~ Hemophilia is a bleeding disorder that mostly affects males.} {3 When it starts, lean forward and pinch just below the bone. // ~ When it starts, stay calm and breathe through your mouth.} {+ Saline gel can help the spot heal. // !1 The drier you keep the air, the fewer you'll get.} An ENT specialist can seal the vessel in a few minutes.
