- question: ok and prednisone long term, is that bad
  golden: |
    {1 Long-term use of prednisone can cause osteoporosis.} {2 Long-term use of prednisone can cause high blood sugar (hyperglycemia).} {3 Prednisone should not be stopped abruptly after long-term use.}
  answers:
    - |
      It can be very useful, but the risks grow with dose and time. They include weight gain, {1 thinning bones // brittle bones // ~ thinning skin}, cataracts, mood changes, {2 raised glucose // steroid-induced diabetes // ~ raised blood pressure // ! low blood sugar} and more infections. {3 When it's time to come off, the dose has to be lowered gradually. // ~ When it's time to come off, your original symptoms might return. // ! When it's time to come off, you can simply quit that day.} {+ Taking it in the morning helps with sleep. // Yearly eye checks are a good idea.} Ask your doctor whether a lower dose or a steroid-sparing drug would work for you.
    - |
      Doctors weigh the benefits against the side effects and aim for the smallest dose that works.

      - **Bones and joints:** {1 loss of density, fractures // ~ it is often prescribed for arthritis}
      - **Metabolism:** {2 bigger appetite, rounder face, sugar levels creeping up // ~ bigger appetite, rounder face, sugar cravings}
      - **Eyes:** glaucoma and cataracts

      {3 Never quit cold turkey after months on it. // ~ Never double up after a missed dose. // -} {+ Carry a steroid card in case of emergencies. // !3 Once you feel well, just toss the rest and be done.} Regular checkups will catch most problems early.
- question: whats causing my ankles to swell up
  golden: |
    {1 Heart failure can cause ankle swelling (peripheral edema).} {2 Calcium channel blockers such as amlodipine and nifedipine can cause ankle swelling.}
  answers:
    - |
      Often it's just long periods of sitting or standing, hot weather or a salty meal. Other possibilities are vein problems, pregnancy, {2 medicines like amlodipine // calcium channel blockers // ~ medicines like ibuprofen or steroids}, and {1 kidney disease or a heart that isn't pumping well // liver, kidney or heart failure // ~ kidney or liver failure}. {+ Raising your feet and walking regularly can help. // Compression socks help some people.} Get seen the same day if only one leg is swollen and painful, and call emergency services if you have chest pain or trouble breathing. Otherwise, book a routine visit if it lasts more than a few days.
    - |
      I can't diagnose it, but puffiness on both sides usually means fluid is collecting. {1 That can happen when the heart is too weak to keep up. // ~ That can happen when the leg veins are too weak to return blood to the heart.} {2 It's also a known side effect of the calcium-blocker type of blood pressure pill. // ~ Calcium channel blockers such as amlodipine can cause headaches. // ! Amlodipine is a good way to bring the swelling down.} Swelling on one side suggests a sprain, an infection or a clot. {+ Don't stop any prescription on your own. // !1 A failing heart never shows up in the ankles.} A doctor can examine you and order simple tests.
- question: flight got cancelled in europe do i get anythign
  golden: |
    {1 Under EU Regulation 261/2004 (EU261), passengers on a cancelled flight can choose between a refund and rerouting.} {2 Airlines do not owe compensation for cancellations caused by extraordinary circumstances such as severe weather, political unrest or security risks.}
  answers:
    - |
      Quite possibly. {1 You get to pick either your money back or another flight. // ~ You can ask the airline what your options are. // ! The airline decides whether to refund or rebook you.} You should also be given meals, and a hotel if you're stuck overnight. Cash compensation may be due on top, {2 unless the cause was something exceptional like a storm // though not if events outside the airline's control were to blame // ~ depending on the length of the route // ! including when a storm was to blame}. {+ Keep your boarding pass and receipts. // ! You also get a free upgrade on your next trip.} Claim directly with the airline first, and go to the national regulator if it stalls.
    - |
      European passenger rights are fairly strong. They cover any flight leaving an EU airport, whichever carrier runs it.

      - {1 Refund or replacement journey: your choice. // ~ Refunds go back to your original payment method.}
      - Food and accommodation while you wait.
      - {2 No payout is owed in extraordinary circumstances. // ~ Severe weather and security risks are common reasons for cancellations.}

      {+ Claims companies take a cut, and you don't need one. // !1 If they hand you a voucher, that's all you can ask for.} Get the reason for the cancellation in writing, and check your travel insurance too.
- question: wat helps with heartburn at nite
  golden: |
    {1 Raising the head of the bed reduces nighttime acid reflux (GERD).} {2 Avoiding meals close to bedtime reduces nighttime acid reflux.} {3 Proton pump inhibitors (PPIs) such as omeprazole, lansoprazole and esomeprazole treat acid reflux.}
  answers:
    - |
      A few changes usually make a real difference:

      - {2 Finish dinner about three hours before lying down. // Skip late-night eating. // ~ Avoid spicy or fatty meals. // ! Have your main meal right before bed.}
      - {1 Prop up the top end of your bed. // Sleep on an incline, head end higher. // ~ Sleep on your left side. // ! Prop up the foot of your bed.}
      - Cut back on alcohol, coffee and chocolate.
      - {3 Try antacids, famotidine or omeprazole. // ~ Try antacids, alginates or famotidine.}

      {+ Loose pajamas help too. // Losing a little weight often helps.} See a doctor if it happens more than twice a week or food seems to stick when you swallow.
    - |
      Lying flat lets stomach acid creep upward, which is why nights are worse. {1 Blocks under the legs at the headboard end put gravity on your side. // ~ A comfortable bed and a cool room may help you drop off.} {2 So does going to bed with an empty stomach. // ~ Chewing gum after meals may also help.} {3 For frequent symptoms, a PPI works well. // ~ Proton pump inhibitors such as omeprazole can interact with clopidogrel. // -} {+ Peppermint can make things worse. // !2 A hearty snack as you climb into bed will settle things nicely.} Chest pain with sweating or breathlessness is an emergency, so don't assume it's heartburn.
- question: mold in bathroom keeps comming back
  golden: |
    {1 High humidity promotes mold growth.} {2 Running an exhaust fan (extractor fan) helps prevent bathroom mold.} {3 Bleach should never be mixed with ammonia.}
  answers:
    - |
      {1 It returns because it thrives in damp air. // ~ It returns because spores hide deep in the grout. // ~ Mold can make a room smell damp.} Scrub with detergent, replace any stained caulk, and then work on prevention: squeegee the tiles, {2 run the extractor during and after showers // ~ open a window during and after showers}, and hang towels elsewhere. {3 If you use bleach, keep it away from ammonia cleaners, as the mix is toxic. // ~ If you use bleach, wear gloves and old clothes. // ! If you use bleach, add ammonia for extra strength.} {+ Mold-resistant paint helps on ceilings. // -} Call a professional if the patch is large or the wall feels soft.
    - |
      Cleaning only deals with what you can see, so try a two-part plan.

      **Remove it:** Spray with white vinegar or diluted bleach, wait, then scrub. {3 Never combine bleach and ammonia. // ~ Never combine bleach and vinegar. // ~ Bleach and ammonia are both common cleaners.}

      **Keep it away:** {1,2 Moist air feeds it, so leave the vent fan on after bathing. // ~2 Moist air feeds it, so put a dehumidifier nearby. // ~1 Leave the vent fan on after bathing.} Wash the curtain and bath mat regularly.

      {+ Check under the sink for slow leaks too. // !1 Keeping the room nice and steamy will discourage regrowth.} If you rent, tell your landlord in writing.
- question: sertraline how long til it works n what to expect
  golden: |
    {1 Sertraline (Zoloft) is a selective serotonin reuptake inhibitor (SSRI).} {2 Sertraline can take 4 to 6 weeks to reach its full effect.} {3 Sertraline can cause sexual dysfunction.}
  answers:
    - |
      {1 Like other SSRIs, it // ~ Like other antidepressants, it // ! Like other tricyclics, it} works gradually. Sleep and appetite may improve first, {2 with the full benefit at around four to six weeks // ~ with the full benefit coming later // ! with the full benefit at around four to six days}. Early on you may have nausea, headaches, jitteriness or {3 a lower sex drive // trouble reaching orgasm // ~ a dry mouth}. {+ Taking it with breakfast can ease the queasiness. // Don't stop it suddenly.} Contact your prescriber right away if your mood gets worse or you have thoughts of harming yourself, especially in the first month.
    - |
      {1 Zoloft selectively blocks the reuptake of serotonin. // ~ Zoloft is widely prescribed for depression and anxiety.} {2 Give it a month to a month and a half before judging the full result. // ~ Your doctor may review your dose after 4 to 6 weeks.} Stomach upset, sweating and vivid dreams are common at first and tend to fade. {3 Problems in the bedroom, such as with erections or desire, can happen too. // ~ Depression itself can cause sexual dysfunction. // -} {+ Go easy on alcohol while you adjust. // !2 You'll feel everything it has to offer by this weekend.} If it doesn't suit you, there are plenty of alternatives to discuss.
- question: do i really need a will if im married
  golden: |
    {1 When a person dies without a will (intestate), state law determines who inherits the estate.} {2 A will allows parents to name a guardian for minor children.}
  answers:
    - |
      It's still a good idea. {1 Without one, your state's default rules decide who gets what. // ~ Without one, settling things can be slower and more stressful. // ! Without one, your oldest relative decides who gets what.} A will lets you choose an executor, leave gifts to friends or charities, {2 say who should raise your kids // ~ leave money to your kids} and provide for pets. {+ Retirement accounts and life insurance pass by beneficiary form, so update those too. // ! You'll have to pay a yearly fee to keep it valid.} An estate attorney can draft a simple one fairly quickly, and each spouse should have their own.
    - |
      Many people assume a spouse automatically gets everything, but that isn't always true, particularly in blended families. {1 Intestacy statutes would divide your property for you. // ~ State law determines how many witnesses a will needs.} {2 It's also the place to nominate a guardian if you have young children. // ~ Minor children can't manage an inheritance themselves. // ! A will can't be used to nominate a guardian for young children.} {+ Consider a power of attorney and a health directive while you're at it. // Review it after big life events.} I'm not a lawyer, so get local advice if you own a business or property in several places.
- question: why am i always anemic
  golden: |
    {1 Heavy menstrual bleeding (menorrhagia) can cause iron deficiency anemia.} {2 Celiac disease can cause iron deficiency anemia.}
  answers:
    - |
      When it keeps returning, the question is whether you're losing blood, not absorbing enough or not eating enough iron.

      - **Losses:** {1 heavy periods, ulcers, frequent blood donation // ~ ulcers, heavy nosebleeds, frequent blood donation}
      - **Absorption:** {2 coeliac disease, stomach surgery, acid-blocking drugs // ~ Crohn's disease, stomach surgery, acid-blocking drugs}
      - **Intake:** restrictive diets

      {+ Low B12, low folate and thalassemia cause other kinds of anemia. // !1 Periods, however heavy, don't lose enough to matter.} Ask your doctor to look for the underlying reason rather than just repeating supplements, and mention any black stools straight away.
    - |
      That sounds exhausting. {1 If you menstruate, a very strong monthly flow can drain your iron. // ~ Anemia can make your periods irregular.} {2 The autoimmune reaction to gluten is an often-missed reason, as it stops the gut taking iron in. // ~ Celiac disease can cause bloating and diarrhea. // -} Kidney disease and chronic inflammation are other possibilities. {+ Vitamin C improves iron absorption, while tea with meals reduces it. // Stores can take three months to refill.} Useful tests include a full blood count and ferritin, and a hematologist can help if those don't explain it. How long has this been going on?
- question: is public wifi safe or nah
  golden: |
    {1 A virtual private network (VPN) encrypts internet traffic on public Wi-Fi.} {2 Attackers can set up fake hotspots (evil twins) that imitate legitimate networks.}
  answers:
    - |
      It's safer than it used to be, but take some care. {2 Crooks sometimes run lookalike networks named after the café or airport. // ~ Crooks sometimes send lookalike emails that imitate legitimate companies.} Turn off file sharing, keep your device updated and never click past a certificate warning. {1 A VPN scrambles everything you send so others there can't read it. // ~ A VPN lets you appear to be in another country. // ! A VPN hides your location but leaves traffic unencrypted.} {+ Two-factor authentication is worth turning on as well. // !2 If the name matches the venue, it's sure to be the real thing.} For banking, mobile data is the simplest choice.
    - |
      Fine for casual browsing, as long as you follow a few habits:

      1. {2 Confirm the name with staff, since bogus hotspots can pose as the real one. // ~ Ask staff for the password, since many hotspots need one.}
      2. Stick to HTTPS sites.
      3. {1 Use a VPN for an encrypted connection. // ~ Use an encrypted password manager.}
      4. Forget the network when you leave.

      {+ Keep an eye out for people reading over your shoulder. // Incognito mode doesn't add any network protection.} If it's a work laptop, check your IT team's policy first.
- question: my kid has a fever what can i give him
  golden: |
    {1 Acetaminophen (paracetamol, Tylenol) can be used to reduce fever in children.} {2 Aspirin should not be given to children because of the risk of Reye's syndrome.} {3 Children with a fever should drink plenty of fluids.}
  answers:
    - |
      {1 Children's Tylenol or ibuprofen will bring it down. // Paracetamol syrup is a good option. // ~ Children's ibuprofen will bring it down.} Dose by weight and use the syringe that comes with it. {2 No aspirin, as it's linked to Reye's syndrome. // Skip aspirin, which can trigger a rare brain and liver illness in kids. // ~ Skip cough and cold mixtures, which are risky for kids. // ! Low-dose aspirin works well too.} Dress him lightly, {3 keep the drinks coming // ~ offer light snacks} and let him rest. {+ Avoid cold baths. // !2 Half of one of your own aspirins will do in a pinch.} Call a doctor if he's under three months old, unusually drowsy or has a rash.
    - |
      How he's acting matters more than the number on the thermometer.

      - {3 Keep him well hydrated with water, milk or ice pops. // ~ Fever can make children sweaty and thirsty. // ! Limit his drinks until it passes.}
      - {1 If he's uncomfortable, give acetaminophen. // ~ Many cold remedies contain acetaminophen, and too much harms the liver.}
      - {2 Aspirin is off limits because of Reye's. // ~ Reye's syndrome is a rare illness in children. // -}

      {+ There's no need to wake him for a dose. // Write down when you give each dose.} Seek urgent care for a stiff neck, trouble breathing or a seizure, and call his pediatrician if it lasts beyond three days.
- question: what about grapefruit, which meds
  golden: |
    {1 Grapefruit interacts with statins such as simvastatin, lovastatin and atorvastatin.} {2 Grapefruit interacts with immunosuppressants such as cyclosporine and tacrolimus.} {3 Grapefruit inhibits the enzyme CYP3A4.}
  answers:
    - |
      Dozens of drugs are affected, {3 because the fruit blocks CYP3A4, which breaks them down // ~ because the fruit changes how your body handles them // ! because the fruit boosts CYP3A4, which breaks them down}. The main groups are:

      - {1 Some cholesterol pills, like simvastatin // Certain statins // ~ Some anxiety pills, like buspirone}
      - Blood pressure drugs like felodipine
      - {2 Anti-rejection drugs for transplants // Tacrolimus and ciclosporin // ~ Some antihistamines, such as fexofenadine}
      - Heart rhythm drugs like amiodarone

      {+ Seville oranges and pomelos act the same way. // !1 Simvastatin goes perfectly well with a morning glass.} Check your leaflet or ask a pharmacist, as there is often an alternative that isn't affected.
    - |
      Even one glass of juice can matter for more than a day, so spacing it out doesn't help. {3 It shuts down a gut enzyme called CYP3A4. // ~ CYP3A4 is an enzyme that processes many medicines.} {1,2 Levels of Lipitor, Zocor and cyclosporine can climb as a result. // ~2 Levels of Lipitor, Zocor and nifedipine can climb as a result. // ~1 Levels of nifedipine, tacrolimus and cyclosporine can climb as a result.} That raises the chance of side effects. {+ Ordinary sweet oranges don't have this effect. // -} Tell me what you take and I can give general information, but confirm it with your pharmacist.
- question: check engine light on, can i keep drivng
  golden: |
    {1 A flashing check engine light indicates a serious problem, such as an engine misfire, that needs immediate attention.} {2 A loose gas cap (fuel cap) can trigger the check engine light.}
  answers:
    - |
      If it's steady and the car feels normal, short trips are generally okay. {1 If it's blinking, pull over and get help right away. // ~ If the oil light is on, pull over and get help right away. // ! If it's blinking, it's minor and can wait.} Common triggers include a worn oxygen sensor, old spark plugs and {2 a filler cap that wasn't tightened // ~ a dirty airflow sensor}. {+ Many parts stores will read the code for you. // !1 A blinking one can happily wait until your next service.} Have a mechanic check it within the week so a small fault doesn't become an expensive one.
    - |
      That light covers hundreds of possible faults. {2 Start by clicking the gas cap shut, since that alone can set it off. // ~ A loose gas cap can cause a fuel smell. // -} Then look at your temperature gauge and listen for unusual noises. {1 Flashing means something serious like a misfire and can't wait. // ~ An engine misfire can cause rough idling and poor mileage.} {+ It may take a few trips to go off after a fix. // A basic OBD-II scanner costs about $25.} If you share the make, year and any code, I can help you narrow it down before you visit a garage.
