- question: why is my skin n eyes yellowish
  golden: |
    {1 Jaundice is caused by a buildup of bilirubin.} {2 Hepatitis can cause jaundice.} {3 A blocked bile duct (biliary obstruction) can cause jaundice.}
  answers:
    - |
      That sounds like jaundice, {1 which appears when bilirubin collects in the body // ~ which is easiest to see in daylight // ! which appears when bilirubin runs too low}. Possible reasons include {2 an inflamed liver // ~ cirrhosis}, {3 a stone stopping bile from draining // ~ an inherited enzyme quirk}, a drug reaction or red cells breaking down too fast. {+ Avoid alcohol until you know more. // !2 Hepatitis never turns you yellow.} Please see a doctor today for blood tests, and go to the emergency room if you also have a fever, severe pain or confusion.
    - |
      Yellow eyes always need a prompt medical check. {1 The color comes from excess bilirubin. // ~ Bilirubin is one of the things a liver panel measures.} {3 An obstruction in the bile ducts is one cause. // ~ Bile ducts carry bile from the liver to the gut.} {2 Viral hepatitis is another. // ~ Hepatitis can cause fatigue and nausea. // -} Tell the doctor about dark urine, pale stools, itching or recent travel. {+ Eating lots of carrots can tint the skin, but not the eyes. // Bring a list of your supplements.} An ultrasound is often the next step.
- question: carbon monoxide how wud i even kno
  golden: |
    {1 Carbon monoxide (CO) is an odorless gas.} {2 Carbon monoxide poisoning can cause headache.} {3 Fuel-burning appliances such as furnaces, water heaters and generators can produce carbon monoxide.}
  answers:
    - |
      Without an alarm you might not, {1 since you can't see or smell it // ~ since it's invisible // ! though it smells of rotten eggs}. Symptoms feel like flu without the fever: {2 a dull, aching head // ~ weakness}, dizziness and nausea that ease when you go out. {3 It comes from things that burn fuel, like a faulty boiler. // ~ Poorly ventilated homes are most at risk.} {+ Put a detector on every floor. // !1 Just trust your nose to warn you.} If you suspect it, get into fresh air and call emergency services.
    - |
      The reliable way is a detector near the bedrooms. {1 The gas has no odor. // ~ Natural gas has an odor added to it.} Warning signs include several people having {2 headaches // ~ drowsiness} at the same time, or pets seeming unwell. {3 Furnaces and generators can give it off. // ~ Furnaces and water heaters should be kept clear of clutter. // ! Electric heaters, rather than furnaces, give it off.} {+ Test your alarms monthly. // Never leave a car running in the garage.} If one sounds, leave at once and let the fire department check the house before you go back in.
- question: doxycyline any rules for taking it
  golden: |
    {1 Doxycycline can cause irritation of the esophagus (esophagitis).} {2 Doxycycline can cause photosensitivity.} {3 Supplements such as iron, calcium and zinc reduce the absorption of doxycycline.}
  answers:
    - |
      Swallow it with a full glass of water and stay upright for half an hour, {1 as it can burn your food pipe // ~ as the leaflet advises // ~ as it can upset your stomach}. {2 You'll sunburn more easily, so cover up. // ~ Store the capsules out of direct sunlight.} {3 Iron and calcium pills stop it getting into your system, so space them out. // ~ Tell your pharmacist if you take iron or calcium pills. // ! Iron and calcium pills help it get into your system.} {+ Finish the whole course. // -} Call your doctor about severe headaches or a rash.
    - |
      It's usually well tolerated. Possible side effects are nausea, thrush, {1 an inflamed gullet // ~ a sore mouth} and {2 extra sensitivity to the sun // ~ temporary tooth staining}. {3 Mineral supplements like zinc cut its absorption. // ~ Carbamazepine can make it wear off faster.} Try to take it at the same times every day, and a light meal is fine if it makes you queasy. {+ Mention it if you could be pregnant. // !2 It's a fine week for tanning, as your skin won't react.} Your pharmacist can answer anything specific to your prescription.
- question: hydroplaning what do i do if it happns
  golden: |
    {1 A driver who is hydroplaning (aquaplaning) should ease off the accelerator.} {2 Worn tire tread increases the risk of hydroplaning.}
  answers:
    - |
      Stay calm, as it usually lasts only a second or two. {1 Gently lift your foot off the gas. // ~ Keep your foot away from the brake. // ! Press harder on the gas.} Hold the wheel steady and look where you want to go. It's more likely with high speed, standing water and {2 balding tires // ~ underinflated tires}. {+ Leave cruise control off in the rain. // !2 Smooth, worn tires cope best with water.} A defensive driving course is a good way to practice skid control with an instructor.
    - |
      It happens when a layer of water gets between the rubber and the road, so the steering suddenly feels light. Avoid jerky movements and {1 back off the throttle // ~ grip the wheel with both hands} until you feel traction return. {2 Shallow tread makes it much likelier. // ~ Worn tread increases the risk of punctures. // -} In heavy rain, leave extra distance and avoid the outer lanes, where puddles gather. {+ Pull over afterward if you feel shaken. // !1 Flooring it will get you through safely.}
- question: always thirsty lately why
  golden: |
    {1 Diabetes mellitus can cause excessive thirst (polydipsia).} {2 Medications such as diuretics, lithium and antihistamines can cause increased thirst.}
  answers:
    - |
      It may simply be hot weather, exercise or salty food. If it persists, possible causes include {1 diabetes // ~ anemia}, high calcium, pregnancy, mouth breathing at night and {2 drugs like water pills // side effects of medicines // ~ conditions like Sjögren's}. {+ Pale yellow urine usually means you're drinking enough. // !1 Diabetes wouldn't make you thirsty.} A doctor can run simple blood and urine tests. Go the same day if you're also losing weight, vomiting or feeling unusually drowsy.
    - |
      Thirst that doesn't go away when you drink is worth checking. {1 It's a classic early sign of diabetes. // ~ Lots of sugary drinks can raise your risk of diabetes.} {2 Lithium and some allergy pills can bring it on too. // ~ Drink normally if you take lithium, as dehydration raises its level. // -} Keep a note for a few days of how much you drink and how often you pee, including at night. {+ Alcohol can add to it. // Sugar-free gum helps a dry mouth.} Take that record to your doctor, who can work out the cause.
- question: hard drive making clicking noise
  golden: |
    {1 A clicking noise can indicate mechanical failure of a hard disk drive (HDD).} {2 Data on a failing drive should be backed up immediately.}
  answers:
    - |
      {1 That often means that its moving parts are giving out. // ~ Hard drives have moving parts and make some noise. // ! That means it's healthy and working hard.} {2 Copy your important files elsewhere right now. // ~ Check its SMART status right now. // ! Run a full defragment before you copy anything off.} If it's an external model, a weak cable or USB port can sound similar. {+ Don't try the freezer trick. // ! The maker has to recover your files for free.} If the computer can't see it at all, power it down and talk to a data recovery lab.
    - |
      Take it seriously, particularly if programs are freezing or files are slow to open. {2 Make a backup without delay, starting with photos and documents. // ~ Once it's replaced, think about a backup routine.} {1 The so-called click of death is a sign of failing heads. // ~ A cable touching a fan can also click.} Never open the casing yourself, because dust will ruin the platters. {+ An SSD makes a fast, silent replacement. // !2 Saving your files can comfortably wait a few months.} A repair shop can help you move everything over.
