- question: beta blockers side efects? just started
  golden: |
    {1 Beta blockers such as metoprolol, atenolol and propranolol can cause a slow heart rate (bradycardia).} {2 Beta blockers can mask the symptoms of low blood sugar (hypoglycemia).} {3 Beta blockers can worsen asthma.}
  answers:
    - |
      The common ones are tiredness, cold hands, dizziness, vivid dreams and {1 a sluggish pulse // ~ low blood pressure // ! a racing pulse}. They often settle within a few weeks. {2 If you have diabetes, they can hide the warning signs of a hypo. // ~ If you have diabetes, they can nudge your blood sugar up.} {3 They can also aggravate asthma. // ~ They can also aggravate psoriasis.} {+ Don't stop them suddenly. // !3 If you're asthmatic, they'll actually ease your chest.} Call your doctor if you faint or notice swelling, and ask about a different dose if you feel drained.
    - |
      Most people do fine, but keep an eye on these:

      - **Heart:** {1 it may beat too slowly // ~ they're often given after a heart attack}
      - **Lungs:** {3 more wheezing in people with asthma // ~ getting winded sooner during exercise}
      - **Blood sugar:** {2 lows can go unnoticed // ~ symptoms of a low include shaking and sweating}

      Stand up slowly while you adjust. {+ Some people notice sexual side effects too. // A home monitor is handy.} Your pharmacist can tell you whether any cold remedies or other medicines clash with them.
- question: restless legs at nite whats the cause
  golden: |
    {1 Iron deficiency can cause restless legs syndrome (RLS, Willis-Ekbom disease).} {2 Pregnancy can trigger restless legs syndrome.} {3 Sedating antihistamines such as diphenhydramine can worsen restless legs syndrome.}
  answers:
    - |
      Often there's no clear reason, and it runs in families. Known triggers include {1 low iron // ~ low magnesium}, kidney failure, {2 expecting a baby // ~ menopause} and nerve damage. It can be made worse by caffeine, alcohol and {3 Benadryl-type sleep aids // drowsy antihistamines // ~ some antidepressants}. {+ Stretching or a warm bath before bed may help. // !3 A Benadryl at bedtime should calm them right down.} If it's costing you sleep more than a couple of nights a week, see your doctor, since there are effective treatments.
    - |
      It seems to involve dopamine signaling in the brain. {1 Being short of iron can bring it on. // ~ Iron deficiency can cause tiredness and pale skin.} {2 It often starts during pregnancy and fades after delivery. // ~ Some medicines for it aren't suitable in pregnancy.} {3 Diphenhydramine tends to aggravate it. // ~ Sedating antihistamines can leave you groggy the next day. // -} {+ It's different from night cramps, which are painful. // Moderate exercise helps many people.} A doctor can review what you take and run a few blood tests before suggesting anything stronger.
- question: grease fire in a pan how to put out
  golden: |
    {1 Water should never be used on a grease (cooking oil) fire.} {2 A grease fire can be smothered with a metal lid or baking sheet.}
  answers:
    - |
      Turn off the burner if you can reach it safely. {2 Slide a metal lid over the pan to cut off the air. // ~ Keep a metal lid and oven mitts in your kitchen.} {1 Never throw water on it. // ~ Never throw flour on it. // ! Douse it with water.} Don't carry the pan anywhere, and leave it until it has completely cooled. {+ Baking soda works on very small flames. // !1 A jug from the tap will finish it off.} If it's spreading, get everyone out, shut the door and call the fire department.
    - |
      If this is happening now and the flames are high, leave and call 911. For a small one, kill the heat and {2 cover it with a cookie sheet // ~ use a class B extinguisher // ! fan it with a cookie sheet}. {1 Keep water well away, as it makes a fireball. // ~ Cool any burns on your skin with water.} To prevent another, stay in the room when frying and take the pan off as soon as the oil smokes. {+ Air out the kitchen afterward. // -} See a doctor if you've breathed in much smoke.
- question: b12 for vegans do i need it
  golden: |
    {1 Vitamin B12 (cobalamin) is found naturally in animal products such as meat, fish, eggs and dairy.} {2 Vitamin B12 deficiency can cause megaloblastic anemia.} {3 Vegans should get vitamin B12 from supplements or fortified foods.}
  answers:
    - |
      {3 Yes, take a supplement or eat fortified foods regularly. // ~ It's a nutrient that vegans often ask about. // ! No, leafy greens give you all you need.} {1 Its natural sources are animal foods. // ~ It's made by bacteria.} Running low can cause tiredness, tingling, memory problems and {2 anemia with oversized red cells // ~ a sore tongue}. Your liver stores several years' worth, so trouble creeps up slowly. {+ Spirulina isn't a reliable source. // -} A doctor can check your level, and a dietitian can review the rest of your diet, including iodine and calcium.
    - |
      It's the one vitamin that needs real planning on a plant-based diet. {1 Other people get it from meat, eggs and milk. // ~ Meat, fish and eggs are also rich in protein.} {2 A shortage can lead to megaloblastic anemia. // ~ Iron deficiency can cause anemia in vegans too.} {3 Rely on a B12 pill or products with it added, like some soy milks. // ~ Vegans should get vitamin D from supplements or fortified foods.} {+ It's cheap and very safe. // !3 Mushrooms alone will cover you, so skip the pills and fortified stuff.} Ask for a blood test if you've gone years without thinking about it.
- question: basement gets wet when it rains
  golden: |
    {1 Clogged gutters can cause water to leak into a basement.} {2 The ground should slope away from the foundation (grading).} {3 A sump pump removes water that collects under a basement.}
  answers:
    - |
      Start outside, where the fixes are cheapest. {1 Leaf-filled gutters overflow and send rain down into the basement. // ~ Cracked window wells can let rain into the basement.} {2 Soil should fall away from the walls. // ~ Shrubs should be planted away from the foundation. // ! Soil should slope toward the walls.} {3 If groundwater still gathers below the floor, a sump pump will clear it. // ~ If the air still feels damp, a dehumidifier will help.} {+ Keep belongings off the floor meanwhile. // ! Standard home insurance always pays for seepage.} Have an engineer look at any wide cracks.
    - |
      Walk around the house during the next storm and see where puddles form. The usual reasons for a leak are {1 blocked gutters // ~ short downspouts}, wall cracks and a high water table. The usual cures are sealing, {2 regrading so that the yard drains away from the house // ~ tidying the landscaping} and {3 fitting a sump pump to get rid of collected water // ~ applying a waterproof coating}. {+ Dry things within two days to prevent mold. // -} Get a few quotes before agreeing to any major waterproofing work.
- question: heat stroke vs just being hot how to tell
  golden: |
    {1 Heatstroke can cause confusion (altered mental status).} {2 A person with heatstroke should be cooled rapidly, such as with cold water immersion, wet towels or ice packs.}
  answers:
    - |
      Someone who's just overheated feels better after half an hour in the shade. With heatstroke, the temperature is very high and the person may have hot skin, a pounding pulse, {1 muddled behavior // ~ a throbbing headache} or seizures. Call emergency services, {2 and get their temperature down fast with cold water // ~ and stay with them until help arrives // ! and let them cool slowly without any cold water}. {+ They may or may not be sweating. // !1 Their thinking always stays perfectly clear.} Babies, older people and outdoor workers are most at risk.
    - |
      Heat exhaustion brings heavy sweating, cramps and weakness, and it can tip over into something life-threatening. {1 Disorientation is the red flag for heatstroke. // ~ The two conditions are often confused.} If you suspect it, ring for an ambulance. {2 Don't wait to start cooling: use a cold bath or ice packs. // ~ Wet towels and cold drinks are pleasant on hot days.} {+ Fever medicines won't help. // Don't give drinks to someone who's drowsy.} Anyone who has had it should see a doctor before going back to hard exercise.
