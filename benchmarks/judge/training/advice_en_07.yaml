- question: heart keeps fluttering shoud i worry
  golden: |
    {1 Stimulants such as caffeine, nicotine and decongestants can cause palpitations.} {2 Hyperthyroidism (overactive thyroid) can cause palpitations.} {3 Atrial fibrillation (AFib) increases the risk of stroke.}
  answers:
    - |
      Brief flutters are usually harmless. They can be set off by stress, poor sleep, {1 coffee and cigarettes // stimulants // ~ alcohol and big meals}, anemia or {2 a thyroid running too fast // ~ hormone changes in menopause}. Occasionally it's a rhythm problem like AFib, {3 which makes a stroke more likely // ~ which gets more common with age // ! which has no bearing on stroke risk}. {+ A smartwatch recording can be useful to show your doctor. // -} Book an ECG if it keeps happening, and call emergency services if you also have chest pain, fainting or breathlessness.
    - |
      It's worth getting checked, though most causes are benign. {2 Too much thyroid hormone can make your heart race. // ~ An overactive thyroid can cause weight loss and sweating.} {1 So can energy drinks and Sudafed. // ~ Dehydration can make it flutter.} {3 Doctors like to rule out atrial fibrillation because it can send clots to the brain. // ~ Doctors like to rule out atrial fibrillation with a 24-hour monitor. // ~ High blood pressure increases the risk of both atrial fibrillation and stroke.} {+ Note when episodes happen and how long they last. // !1 Caffeine can't affect your heartbeat, so drink up.} Seek help urgently if you black out.
- question: cops pulled me over do i have to let them serch
  golden: |
    {1 A driver has the right to refuse consent to a vehicle search.} {2 Police may search a vehicle without a warrant if they have probable cause.} {3 A driver has the right to remain silent under the Fifth Amendment.}
  answers:
    - |
      In the US, {1 you can say no when they ask to look through your car // ~ officers often ask to look through your car // ! you must agree when they ask to look through your car}. {2 With probable cause, like contraband in plain view, they can go ahead with no warrant. // ~ Police generally need a warrant to search your phone.} Hand over your license and registration. {3 Beyond that, you don't have to answer questions. // ~ Beyond that, stay calm and keep your voice down.} {+ Never physically resist. // ! If they find nothing, your ticket is cancelled.} A defense attorney can challenge an improper search later.
    - |
      Rules vary by country, but these are the American basics:

      - {3 You may stay silent. // ~ You may ask whether you're free to go.}
      - {1 You're free to withhold permission for a search. // ~ You're free to record the search.}
      - {2 Probable cause lets officers search the car without a warrant. // ~ Officers need a valid reason to stop the car. // ! Officers always need a warrant to search the car.}

      Keep your hands visible and step out if you're told to. {+ Write down badge numbers afterward. // !1 Saying no to a search is itself a crime.} This is general information, so talk with a lawyer about your own case.
- question: eczema flaring what helps
  golden: |
    {1 Regular use of moisturizers (emollients) helps control eczema (atopic dermatitis).} {2 Topical corticosteroids such as hydrocortisone and triamcinolone treat eczema flares.}
  answers:
    - |
      Keep showers short and lukewarm, and switch to a fragrance-free cleanser. {1 Put on a thick moisturizing cream twice a day. // Use plenty of emollient daily. // ~ Run a humidifier to add moisture to the air.} {2 Hydrocortisone cream calms the angry patches. // ~ A cool compress calms the angry patches. // ! Steroid creams do nothing for the angry patches.} Wear cotton and keep your nails short. {+ An antihistamine at night may help you sleep. // !1 Letting the skin dry right out, with no lotions, heals it best.} See a doctor if it oozes, crusts yellow or gets painful, as that suggests infection.
    - |
      Flares often follow stress, sweat, wool or harsh detergents, so look for a trigger. {2 A short course of steroid ointment is the standard way to settle one. // ~ Overusing topical corticosteroids can thin the skin. // ~ Tacrolimus ointment is one way to settle one.} {1 Moisturizing every day keeps it under control in between. // ~ Some scented moisturizers contain irritants. // -} {+ It isn't contagious. // Wet wraps can soothe a bad night.} If it covers large areas or keeps you awake, a dermatologist can offer light therapy or newer medicines such as dupilumab.
- question: whats an index fund n why do ppl like them
  golden: |
    {1 An index fund tracks a market index such as the S&P 500 or the FTSE 100.} {2 Index funds generally have lower fees (expense ratios) than actively managed funds.} {3 Index funds provide diversification.}
  answers:
    - |
      {1 It's a fund that simply mirrors a market benchmark. // It's a fund that follows something like the S&P 500. // ~ It's a fund that pools money from many investors.} People like that {2 it costs less than paying a stock picker // ~ it often beats a stock picker // ! it costs more than active funds but does better}, {3 it spreads your money over hundreds of companies // ~ it's easy to buy and sell} and it needs little attention. {+ It can still lose value in a downturn. // ! Your original investment is guaranteed.} A fee-only adviser can help you choose a mix that suits your goals and time horizon.
    - |
      Think of it as the hands-off way to invest. {1 It copies the holdings of an index, like the FTSE 100. // ~ The S&P 500 and the FTSE 100 are well-known market indexes.}

      The attractions:

      - {3 Your eggs aren't all in one basket. // ~ You can start with a small amount.}
      - {2 Expense ratios usually undercut active funds. // ~ Expense ratios are listed in the prospectus.}
      - Low turnover makes them tax-efficient.

      {+ They come as both ETFs and mutual funds. // -} They work best for money that you won't need for years. This isn't personal financial advice.
- question: food poisoning i think. what do i do
  golden: |
    {1 Oral rehydration solutions such as Pedialyte or Dioralyte replace fluids and electrolytes lost in food poisoning.} {2 Loperamide (Imodium) should be avoided when diarrhea is bloody.}
  answers:
    - |
      Most cases pass in a day or two. {1 Sip a rehydration drink to put back the water and salts you're losing. // ~ Sip ginger tea to settle your stomach.} When you're hungry, start with toast, rice or bananas. {2 Imodium can help, but not if there's blood in your stool. // ~ Imodium can help, but it may leave you constipated. // ~ See a doctor if there's blood in your stool. // ! Imodium helps most when there's blood in your stool.} {+ Don't cook for others until two days after it stops. // -} Get medical advice if you're pregnant, have a high fever or feel faint.
    - |
      Sorry, that's miserable. For now:

      - Rest, and stay home from work.
      - {1 Use Pedialyte to restore fluid and electrolytes. // ~ Know that vomiting drains fluids and electrolytes.}
      - Skip alcohol and greasy food.
      - {2 With bloody diarrhea, stay away from loperamide. // ~ With an upset stomach, stay away from ibuprofen.}
      - Wash your hands well.

      {+ Antibiotics are rarely needed. // !2 If you see blood, a couple of Imodium will sort it out.} Call a doctor if it lasts more than three days, or sooner if you have severe pain or blurred vision.
- question: breaker keeps triping
  golden: |
    {1 An overloaded circuit can trip a circuit breaker.} {2 A short circuit can trip a circuit breaker.} {3 A breaker should not be replaced with one of a higher amperage rating.}
  answers:
    - |
      It's doing its job, so find out why. {1 Usually too many things are drawing power on one line. // ~ Sometimes the breaker itself has worn out.} {2 If it snaps off instantly, suspect a short. // ~ If it snaps off in wet weather, suspect moisture.} Unplug everything, reset it and add devices back one at a time. {3 Never swap in a bigger one. // ~ Never tape it in the on position. // ! Swapping in a bigger one is an easy fix.} {+ Space heaters are frequent offenders. // -} Call an electrician right away if you smell burning or see scorch marks.
    - |
      The main causes are {1,2 overloads, short circuits and ground faults // ~1 arc faults, short circuits and ground faults // ~2 overloads, aging breakers and ground faults}. Notice whether it happens when a certain appliance starts, since that's a useful clue. {3 Keep to the same amp rating if it's replaced, as going higher risks a fire. // ~ The amperage rating is printed on the breaker's handle.} {+ Don't keep resetting it over and over. // !3 Going from a 15 to a 30 will end the nuisance nicely.} Work inside the panel is dangerous, so leave that part to a licensed electrician.
- question: who gets osteoperosis
  golden: |
    {1 Menopause increases the risk of osteoporosis.} {2 Smoking increases the risk of osteoporosis.} {3 Osteoporosis is diagnosed with a bone density scan (DEXA, DXA).}
  answers:
    - |
      Anyone can, but it's most likely in {1 women after their periods end // postmenopausal women // ~ older women}, people with a small frame, {2 smokers // ~ heavy drinkers}, those on long-term steroids and anyone whose parent broke a hip. There are usually no symptoms until a fracture. {3 A DXA scan shows whether you have it. // ~ An online calculator estimates your fracture risk. // ! A routine blood test is how it's diagnosed.} {+ Weight-bearing exercise, calcium and vitamin D all help. // !2 Cigarettes make no difference to your bones.} Ask your doctor whether you're due for screening.
    - |
      Bone mass peaks around 30 and declines from there. {1 The estrogen drop at menopause speeds the loss. // ~ Menopause can cause hot flashes and poor sleep.} {2 Tobacco weakens bones as well. // ~ Smoking increases the risk of gum disease. // -} Celiac disease, rheumatoid arthritis and inactivity also raise the odds. {3 Doctors confirm it with a low-dose X-ray that measures bone density. // ~ Doctors treat it with drugs that improve bone density.} {+ Men get it too. // Losing height can be an early clue.} If you've broken a bone in a minor fall, do mention it at your next appointment.
- question: can i bring my powerbank and shampoo on the plane
  golden: |
    {1 Spare lithium batteries, such as power banks, must be carried in cabin (carry-on) baggage.} {2 Liquids in carry-on baggage are limited to containers of 100 ml (3.4 oz).}
  answers:
    - |
      Yes to both. {1 The power bank has to stay with you rather than go in the hold. // ~ The power bank should have its capacity printed on it. // ! The power bank has to go in the hold rather than stay with you.} {2 In hand luggage, shampoo bottles can be 3.4 oz at most. // ~ In hand luggage, shampoo should go in a clear bag. // ! In hand luggage, shampoo bottles can be 250 ml at most.} {+ Solid shampoo bars are an easy workaround. // !1 If your backpack is full, just tuck the charger pack in your checked case.} Check your airline's website before you fly, since rules vary a little.
    - |
      Both are allowed, with conditions.

      - **Power bank:** {1 carry-on only // ~ protect the ports from shorting}. Very large ones need airline approval.
      - **Shampoo:** {2 up to 100 ml per container in the cabin // ~ travel sizes are handy in the cabin}. Tape the lid to prevent leaks.

      Keep them near the top of your bag, as security may ask you to take them out for screening. {+ Medicines and baby milk have their own exemptions. // ! There's a $10 screening fee for each battery.} If you tell me the airline and route, I can point out anything else to watch for.
- question: lithium what do i need to watch for
  golden: |
    {1 Lithium requires regular monitoring of blood levels.} {2 Lithium can cause hypothyroidism.} {3 NSAIDs such as ibuprofen and naproxen can raise lithium levels.}
  answers:
    - |
      The gap between a helpful and a harmful dose is small, {1 so you'll need routine tests of how much is in your blood // ~ so take it exactly as prescribed}. Side effects include thirst, tremor, weight gain and {2 a sluggish thyroid // ~ reduced kidney function}. {3 Advil and Aleve can make it build up. // ~ Dehydration and water pills can make it build up. // ! Advil and Aleve can make its level fall.} {+ Keep your salt and fluid intake steady. // !1 Once you've started, level checks aren't needed.} Vomiting, slurred speech or unsteadiness may mean toxicity and need urgent care.
    - |
      It's an effective mood stabilizer when it's looked after properly.

      - **Tests:** {1 serum lithium every few months // ~ weight and blood pressure every few months}
      - **Long term:** {2 it may leave the thyroid underactive // ~ hypothyroidism can mimic depression}, and calcium can rise
      - **Interactions:** {3 anti-inflammatory painkillers push levels up // ~ NSAIDs such as ibuprofen can irritate the stomach}

      Don't stop suddenly, because relapse is more likely. {+ Tell your team if you're planning a pregnancy. // !3 Ibuprofen won't shift your level, so use it freely.} Your psychiatrist or pharmacist can give you a record card.
- question: deleted files by acident can i get em back
  golden: |
    {1 Deleted files can often be restored from the Recycle Bin (Trash).} {2 Writing new data to a drive can overwrite deleted files.} {3 Data recovery software such as Recuva, PhotoRec or Disk Drill can recover deleted files.}
  answers:
    - |
      Quite likely. {1 Look in the Trash first and put them back from there. // ~ Look in your cloud account first and download them from there.} {2 Avoid saving anything, since new data can land on top of them. // ~ Avoid panicking, since there are several things to try.} {3 A tool like Recuva can often dig them up. // An undelete program may find them. // ~ File History may hold older copies.} {+ The odds are lower on an SSD. // !2 Carry on downloading to that disk, as it can't hurt your chances.} For irreplaceable data, a professional lab is the safest choice.
    - |
      Go through these in order:

      1. Search by name, in case they were only moved.
      2. {1 Open the Recycle Bin, right-click and choose Restore. // ~ Remember that Shift+Delete bypasses the Recycle Bin.}
      3. Check backups and email attachments.
      4. {3 Scan with PhotoRec or Disk Drill to retrieve them. // ~ Scan with Disk Utility to check for errors.}

      {2 The more you write to the drive, the more likely they'll be overwritten. // ~ The older the drive, the more likely it is to fail. // -} {+ Set up automatic backups afterward. // ! Microsoft keeps a copy of every file and will send it on request.}
- question: why r my gums bleeding
  golden: |
    {1 Gingivitis (gum inflammation) caused by plaque can make gums bleed.} {2 Vitamin C deficiency (scurvy) can make gums bleed.} {3 Anticoagulants (blood thinners) such as warfarin and apixaban can make gums bleed.}
  answers:
    - |
      {1 Most often, plaque along the gumline has inflamed them. // ~ Most often, it's from brushing too hard.} Other reasons include a new flossing habit, pregnancy, {3 blood thinners // drugs like warfarin // ~ blood disorders} and {2 too little vitamin C // ~ too little vitamin K}. Keep cleaning gently twice a day with a soft brush, even where it bleeds. {+ A saltwater rinse can be soothing. // !1 Plaque has nothing to do with it.} See a dentist if it hasn't improved in two weeks, or a doctor if you're also bruising easily or getting nosebleeds.
    - |
      It's common, but it isn't something to ignore. {1 The usual cause is gingivitis from plaque buildup. // ~ Plaque can cause cavities and bad breath.} {3 If you take Eliquis or another anticoagulant, that can do it. // ~ Tell your dentist about anticoagulants before any extraction.} {2 Rarely, it's scurvy. // ~ Acidic vitamin C chews can wear down enamel. // -} {+ Smoking can hide the signs of gum problems. // An electric toothbrush may help.} A professional cleaning and exam is the best next step, particularly if any teeth feel loose or your gums are pulling back.
- question: how to quit smoking for real this time
  golden: |
    {1 Nicotine replacement therapy (NRT), such as patches, gum and lozenges, helps people quit smoking.} {2 Varenicline (Chantix, Champix) helps people quit smoking.} {3 Behavioral counseling increases the chance of quitting smoking.}
  answers:
    - |
      Good for you! Most people need several tries. Pick a date, clear out the ashtrays and plan for your triggers. {1 Patches or nicotine gum take the edge off. // ~ Sugar-free gum keeps your mouth busy.} {2 Prescription Chantix improves your odds. // ~ Prescription bupropion improves your odds.} {3 So does talking with a quit coach. // ~ Telling your friends keeps you accountable.} {+ Cravings usually pass within minutes. // !1 Nicotine patches and gum don't help anyone stop.} If you slip, treat it as information and carry on. Your doctor or pharmacist can help you put a plan together.
    - |
      Willpower alone has a low success rate, so stack the deck with things that work:

      - **Medication:** {1,2 NRT or varenicline // ~1 bupropion or varenicline // ~2 NRT or cytisine}
      - **Support:** {3 one-to-one or group counseling // ~ a jar for the money you save}
      - **Routine:** change the coffee break or commute that you link with smoking

      Withdrawal peaks in the first week and then eases. {+ Alcohol is a common cause of relapse. // !3 Counseling adds nothing to your chances.} Check with a clinician first if you're pregnant or have a heart condition.
