- question: hair falling out alot, female 34
  golden: |
    {1 Physical or emotional stress can cause hair shedding (telogen effluvium).} {2 Thyroid disorders can cause hair loss.} {3 Topical minoxidil (Rogaine) is a treatment for female pattern hair loss.}
  answers:
    - |
      It's common and often reversible. Frequent reasons at your age are low iron, {1 a stressful spell a few months back // telogen effluvium after illness or stress // ~ tight hairstyles}, {2 an over- or underactive thyroid // ~ polycystic ovaries} and genetics. {3 For the hereditary kind, Rogaine foam can help. // ~ For the hereditary kind, spironolactone can help.} {+ Losing 50 to 100 hairs a day is normal. // Biotin rarely helps unless you're deficient.} A dermatologist can examine your scalp and order blood work. Go sooner if you see round bald patches, redness or scarring, as those need different treatment.
    - |
      I'm sorry, that's upsetting. {1 A big strain on body or mind can make hair come out by the handful. // ~ Hair shedding can cause a lot of emotional stress.} {2 Thyroid trouble can thin it too. // ~ Thyroid disorders are common in women in their thirties. // ! Thyroid trouble doesn't affect hair.} A widening part suggests pattern loss, {3 which is treated with minoxidil on the scalp // ~ which tends to run in families // ! which minoxidil only worsens}. {+ Eat enough protein and go easy on heat styling. // !1 Stress has nothing to do with it, so don't worry there.} Your doctor can help find which applies to you.
- question: debt collecter keeps calling me is that legal
  golden: |
    {1 The Fair Debt Collection Practices Act (FDCPA) prohibits debt collectors from harassing consumers.} {2 Consumers can request written validation of a debt.} {3 Consumers can file a complaint with the Consumer Financial Protection Bureau (CFPB).}
  answers:
    - |
      They can call, within limits. {1 Under the FDCPA, they may not hound or abuse you. // ~ The FDCPA is a federal law covering personal debts.} {2 You can ask them to prove in writing that you owe it. // ~ You can ask them in writing to stop calling.} Keep a log of every call and don't give bank details over the phone. {3 Report violations to the CFPB or your state attorney general. // ~ Report violations to your state attorney general. // ~ The CFPB website has sample letters.} {+ Never ignore court papers. // ! After three calls, the debt is automatically wiped.} A consumer lawyer can advise on your case.
    - |
      Assuming you're in the US, here's where you stand:

      - {1 The federal fair debt collection law bans harassment. // ~ Repeated calls can certainly feel like harassment. // ! The federal fair debt collection law permits harassment over unpaid bills.}
      - {2 You're entitled to ask for a validation letter. // ~ Get any payment plan in writing.}
      - {3 The Consumer Financial Protection Bureau takes complaints. // ~ The Better Business Bureau takes complaints.}

      {+ Paying on a very old debt can restart the clock in some states. // Scammers often pose as collectors.} Legal aid offices can help if you are sued or aren't sure the debt is yours.
- question: uti symptoms? and do i need antibotics
  golden: |
    {1 A urinary tract infection (UTI) can cause painful urination (dysuria).} {2 An untreated urinary tract infection can spread to the kidneys (pyelonephritis).}
  answers:
    - |
      Typical signs are needing to go often, {1 burning when you pee // stinging as you pass water // ~ pain low in your belly}, and cloudy or strong-smelling urine. Most people are given a short course of antibiotics and feel better in a couple of days. {2 Left alone, it can travel up to your kidneys. // ~ Kidney stones can make infections more likely. // -} {+ Drink plenty of water in the meantime. // !2 It always stays in the bladder, so waiting is harmless.} Get same-day care if you're pregnant or have a fever, vomiting or pain in your side.
    - |
      Watch for:

      - Sudden urges with little coming out
      - {1 Dysuria // It hurts to urinate // ~ Frequent urination at night}
      - Blood in the urine
      - New confusion in older adults

      A clinician or pharmacist can test a sample and prescribe something like nitrofurantoin. {2 Treatment matters, because otherwise it may turn into a kidney infection. // ~ Treatment matters, because otherwise it may drag on for weeks. // ~ The urinary tract includes the bladder and the kidneys.} {+ Cranberry products won't cure an active infection. // Don't use leftover antibiotics.} If it keeps recurring, ask about prevention options.
- question: car wont start just clicks
  golden: |
    {1 A dead battery can prevent a car from starting.} {2 Corroded battery terminals can prevent a car from starting.} {3 A faulty starter motor can prevent a car from starting.}
  answers:
    - |
      {1 Rapid clicking usually means a flat battery. // ~ Rapid clicking usually means an electrical issue.} {3 One loud click with bright lights points to the starter. // ~ Cranking without firing points to the fuel pump.} Also look for {2 crusty white buildup on the posts, which blocks the current // ~ a blown fuse, which blocks the current}. Make sure it's fully in Park, and try the spare key in case the immobilizer is acting up. {+ Many parts stores will do a quick test for you. // !1 It can't be the battery if you hear anything at all.} If you're stuck, roadside assistance can diagnose it on the spot.
    - |
      The likely causes, from cheapest to priciest:

      1. {2 Corrosion on the battery connections // ~ A loose ground strap}
      2. {1 A drained or worn-out battery // ~ A worn ignition switch}
      3. {3 A bad starter or solenoid // ~ A seized engine}

      Turn on the headlights and watch whether they dim as you turn the key, then pass that on to whoever looks at it. {+ Wear gloves and eye protection under the hood. // Cold weather makes this sort of trouble more likely.} A mobile mechanic can often fix it in your driveway and save you a tow.
- question: is tylenol bad for u if u take it everyday
  golden: |
    {1 An overdose of acetaminophen (paracetamol) can cause liver damage.} {2 Adults should not take more than 4 grams of acetaminophen a day.} {3 Many combination products, such as cold and flu remedies and prescription painkillers, contain acetaminophen.}
  answers:
    - |
      At normal doses it's one of the safer painkillers. {1 Too much can wreck your liver. // ~ Too much can upset your stomach. // ~ The liver is where it is broken down.} {2 The adult ceiling is 4,000 mg in 24 hours. // ~ Stay within the amount on the label. // ! The adult ceiling is 4,000 mg per dose.} {3 It's also hidden in lots of cold medicines, so count those. // ~ It doesn't shorten colds or flu, though it eases the aches.} {+ Heavy drinkers need a lower limit. // !2 On bad days, twelve 500 mg tablets is fine.} Needing it daily is a good reason to have the pain looked at.
    - |
      Plenty of people take it regularly under a doctor's guidance. A few rules keep it safe:

      - {2 Never exceed 4 g daily. // ~ Leave at least 4 hours between doses.}
      - {3 Read labels, since NyQuil, Percocet and many others include it. // ~ Read labels, since many cold and flu remedies contain decongestants.}
      - {1 Call poison control after an overdose, as liver injury can follow. // ~ Call poison control after an overdose, even if you feel fine.}

      {+ Frequent use can cause rebound headaches. // It's gentler on the stomach than ibuprofen.} Check with your pharmacist if you have other conditions or take warfarin.
- question: lost my passport abroad help
  golden: |
    {1 A traveler who loses a passport should contact the nearest embassy or consulate of their country.} {2 A passport that has been reported lost is cancelled and cannot be used for travel.}
  answers:
    - |
      Take a breath, this is fixable. Retrace your steps and ask at your hotel first. {1 Then get in touch with your country's closest consulate. // Then call your embassy. // ~ Then go to the nearest police station.} Bring any other ID, a photo and your itinerary. {2 Once you report it, the old one is void even if it turns up. // ~ Once you report it, you'll get a reference number. // ! If the old one turns up after you report it, you can travel on it as usual.} {+ Travel insurance may cover some costs. // ! Your airline has to rebook you for free.}
    - |
      Here's what to do:

      1. File a local police report and keep a copy.
      2. {1 Phone your own nation's nearest diplomatic mission. // ~ Phone your tour operator or nearest airline office.}
      3. Apply for an emergency travel document.
      4. Ask whether you need a replacement visa to leave.

      {2 Search well first, because reporting it missing invalidates it for good. // ~ A lost passport can be used for identity theft, so report it. // -} {+ A photo of the old one speeds things up. // !2 Should it reappear later, just fly home on it.} Which country are you in right now?
- question: what triggers migranes
  golden: |
    {1 Hormonal changes, such as those during menstruation, pregnancy or menopause, can trigger migraines.} {2 Lack of sleep can trigger migraines.} {3 Triptans such as sumatriptan and rizatriptan are used to treat migraine attacks.}
  answers:
    - |
      Everyone's different, but common ones are stress, skipped meals, {2 short nights // too little sleep // ~ lack of water}, red wine, bright lights, strong smells, weather changes and {1 hormone swings around your period // shifting estrogen levels // ~ changes in altitude}. A diary helps you spot your own pattern. {3 When one hits, sumatriptan can stop it. // ~ When one hits, ibuprofen and a dark room can help.} {+ Using painkillers too often can cause rebound headaches. // -} See a doctor if you get several a month, and seek emergency care for a sudden, worst-ever headache.
    - |
      Triggers tend to stack, so one alone may not be enough. {1 Many women get attacks when their hormones fluctuate. // ~ Migraines are more common in women than in men.} {2 Being sleep-deprived can bring one on. // ~ Migraines can cause a lack of sleep. // ! Being sleep-deprived protects against them.} Aged cheese, alcohol and caffeine withdrawal matter for some. {3 Prescription triptans are the standard rescue treatment. // ~ Beta blockers such as propranolol are used to prevent attacks. // ~ Triptans aren't suitable with heart disease.} {+ Regular meals and exercise may help. // !1 Your cycle plays no part.} A neurologist can tailor a plan for you.
- question: freelancing now, how do taxes work
  golden: |
    {1 Self-employed people must pay self-employment tax (Social Security and Medicare).} {2 Self-employed people generally must make quarterly estimated tax payments.} {3 Self-employed people can deduct business expenses such as equipment, software and home office costs.}
  answers:
    - |
      In the US, nobody withholds for you any more, so set aside part of every invoice. {1 Besides income tax, you cover your own Social Security and Medicare. // ~ You owe federal income tax and often state tax. // ! You owe income tax but are exempt from Social Security and Medicare.} {2 You'll normally need to pay the IRS four times a year. // ~ You'll file a return each April.} {3 Work costs like your laptop can be written off. // ~ Work costs like equipment and software can add up fast.} {+ A separate bank account makes bookkeeping easier. // ! Your first year's income is tax-free.} An accountant is worth it at the start.
    - |
      Congrats on the move! The basics:

      - Report your profit on Schedule C.
      - {3 Subtract legitimate business spending first. // ~ You can deduct retirement contributions.}
      - {1 Expect SE tax of about 15.3% on top of income tax. // ~ Expect clients to send you 1099 forms.}
      - {2 Send in estimated payments each quarter. // ~ Review your estimated income each quarter. // ! Send in estimated payments every other year.}

      {+ Keep your receipts for at least three years. // !2 Nothing is ever due until you file in April.} State rules vary, so check yours or talk to a tax professional about your situation.
- question: how do i kno if its a stroke
  golden: |
    {1 A stroke can cause facial drooping on one side.} {2 A stroke can cause slurred speech (dysarthria).} {3 Anyone with stroke symptoms should call emergency services immediately.}
  answers:
    - |
      {3 **If you suspect one, call 911 now.** // **Ring for an ambulance straight away if you suspect one.** // ! **If you suspect one, book a visit this week.** // ~ **Strokes are serious.**} Signs come on suddenly and include {1 a lopsided smile // one side of the face sagging // ~ numbness down one leg}, a weak arm, {2 garbled or slurred words // ~ trouble understanding others}, loss of balance, vision changes and a severe headache. Note the time that it started, as that affects which treatments can be used. {+ Don't give food, drink or aspirin. // !3 Have a nap first and see whether it passes.}
    - |
      Try these quick checks on the person:

      - **Face:** {1 does one half droop? // ~ is it pale or sweaty?}
      - **Arms:** does one drift down when both are raised?
      - **Speech:** {2 do they sound drunk or thick-tongued? // ~ can they tell you what day it is?}

      {3 Any one of these means phoning emergency services at once. // ~ Emergency teams can treat strokes with clot-busting drugs.} {+ Symptoms that fade can be a mini-stroke, which is still urgent. // Stay with them and keep them comfortable.} Risk is higher with high blood pressure, smoking, diabetes and an irregular heartbeat.
- question: wifi drops in the back bedroom how fix
  golden: |
    {1 Placing the router in a central location improves Wi-Fi coverage.} {2 The 2.4 GHz band has a longer range than the 5 GHz band.} {3 A mesh system or range extender (repeater) can extend Wi-Fi coverage.}
  answers:
    - |
      Start with the free fixes. {1 Move the router toward the middle of the house. // ~ Lift the router off the floor and out of any cabinet. // ! Move the router to a far corner of the house.} {2 In that room, join 2.4 GHz, which reaches farther than 5 GHz. // ~ Most routers offer both 2.4 GHz and 5 GHz. // ! In that room, join 5 GHz, which reaches farther than 2.4 GHz.} Reboot it and update the firmware too. {3 If that's not enough, a mesh kit will fill the dead spot. // ~ If that's not enough, run an Ethernet cable to your desk.} {+ Mirrors and fish tanks block signal. // -}
    - |
      Distance and thick walls are the usual problem, so a faster plan won't help. {2 5 GHz is quicker but fades sooner than 2.4. // ~ The 2.4 GHz band has more interference than the 5 GHz band.} {3 A repeater halfway down the hall can carry the signal further. // ~ Mesh systems cost more than range extenders.} {1 A centrally placed router also covers more rooms. // ~ A newer router also covers more rooms.} {+ A Wi-Fi analyzer app can show the least crowded channel. // ! Your provider must install extra equipment at no charge.} If it drops everywhere at once, ask your provider to test the line.
- question: constipated for days wat to do
  golden: |
    {1 Increasing dietary fiber relieves constipation.} {2 Osmotic laxatives such as polyethylene glycol (MiraLAX, macrogol) and lactulose treat constipation.} {3 Opioids can cause constipation.}
  answers:
    - |
      Drink more water, take a walk and {1 eat more roughage, like oats, beans and prunes // ~ eat at regular times // ! eat less roughage}. {2 If that fails, MiraLAX is a gentle option. // If that fails, try a laxative that draws water into the bowel. // ~ If that fails, a stimulant like senna is an option.} Check your medicines too, since {3 codeine, morphine and iron tablets // opioid painkillers // ~ antihistamines and iron tablets} can block you up. {+ A footstool under your feet makes going easier. // Don't ignore the urge.} Get seen urgently if you have severe pain, vomiting or blood, or can't pass gas.
    - |
      It's usually down to diet, travel, inactivity or {3 narcotic pain pills // ~ pregnancy}.

      - **Food:** {1 build up your fiber gradually // ~ many people find a warm drink helps // ~ fiber can cause gas and bloating}
      - **Pharmacy:** {2 macrogol or lactulose usually works in a few days // ~ a glycerin suppository usually works within the hour}
      - **Routine:** sit on the toilet after breakfast, without straining

      {+ Anything from three times a day to three times a week can be normal. // !3 Oxycodone and the like have no effect on the bowels.} See your doctor if this is a new pattern or you're losing weight.
- question: does the pill stop working with other meds
  golden: |
    {1 Rifampin (rifampicin) reduces the effectiveness of oral contraceptives.} {2 St. John's wort reduces the effectiveness of oral contraceptives.} {3 Anticonvulsants such as carbamazepine, phenytoin and topiramate reduce the effectiveness of oral contraceptives.}
  answers:
    - |
      A few can make it less reliable by speeding up how your liver clears the hormones:

      - {1 The TB antibiotic rifampicin // ~ The antifungal griseofulvin}
      - {3 Some epilepsy drugs // Seizure medicines like carbamazepine // ~ Some weight-loss drugs}
      - Certain HIV treatments
      - {2 The herbal remedy St John's wort // Hypericum supplements // ~ The wakefulness drug modafinil}

      {+ Everyday antibiotics like amoxicillin don't have this effect. // !2 Herbal products are all safe with it.} Vomiting or severe diarrhea can also stop it being absorbed. Use condoms if you're in doubt, and ask your pharmacist whenever you start something new.
    - |
      Most medicines are fine, but there are exceptions. {1,2 Both rifampin and St. John's wort can make it fail. // ~2 Rifampin can make it fail, and St. John's wort clashes with antidepressants. // ~1 St. John's wort can make it fail, and so can rifabutin.} {3 Phenytoin and topiramate weaken its protection as well. // ~ The pill can reduce the effectiveness of the anticonvulsant lamotrigine. // ! Phenytoin and topiramate strengthen its protection.} {+ The effect can last about four weeks after you stop the other drug. // An IUD isn't affected by these interactions.} Tell every prescriber that you're on it, and check with a sexual health clinic if you need backup.
