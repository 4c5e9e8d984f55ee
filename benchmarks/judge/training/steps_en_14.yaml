- question: How do I refill the petrol generator?
  golden: |
    Glad you checked. {1 Switch it off} and {2 let it cool for 15 minutes}, {3? because fuel can ignite on a hot engine}. {4 Fill with unleaded up to the red ring.} {5 Wipe up spills} and {6 close the cap before restarting}. Stay safe out there!
  answers:
    - |
      1. {1 Stop the engine. // ! Leave the engine idling.}
      2. {2 Give it a quarter of an hour to cool. // ! Give it fifteen seconds to cool. // -}
      3. {4 Add unleaded, no higher than the red ring. // ! Add diesel, no higher than the red ring. // ! Add unleaded, right to the brim.}
      4. {5 Mop up any drips.}
      5. {6 Cap on, then start it.}

      {+ A funnel keeps things tidy, and don't smoke nearby.}
    - |
      {1,2 Don't add fuel until it has been off and cooling for 15 minutes. // ~2 Don't add fuel until it's off.} {3 Hot metal can set petrol alight. // -} {4 The red ring marks how far the unleaded should come. // ~ Then top it up.} {5,6 Before you fire it up again, clean off spillage and screw the cap down. // !6 Clean off spillage, fire it up again and then screw the cap down.} {+ Store the can well away. // !1 Small top-ups are fine with the engine running.}
    - |
      {4 ! While it's still running, pour in unleaded up to the red ring.} {5 Wipe any spills} and {6 close the cap}. {1 ! Then switch it off} and {2 ! let it cool for 15 minutes before restarting}.
- question: What are the nursery's fees?
  golden: |
    {1 A full day is £68 for under-twos} and {2 £59 for older children}. {3 Half days are £36 at any age.} {4 Meals are included}, but {5 nappies are not}. {6 Siblings get 10% off.}
  answers:
    - |
      | Session | Fee |
      |---|---|
      | Half day, all ages | {3 £36 // ! £26} |
      | Full day, 2 and up | {2 £59} |
      | Full day, under 2 | {1 £68 // ! £86 // ~ Slightly more} |

      {4,5 The price covers food but not nappies. // !5 The price covers food and nappies. // !4 The price covers neither food nor nappies.} {6 A brother or sister pays a tenth less. // -}
    - |
      {1,2 You pay £68 a day until your child turns two, and £59 from then on. // !2 You pay £68 a day until your child turns two, and £79 from then on.} {3 Age makes no difference to the £36 half day. // ! The £36 half day is for over-twos only.} {4 There's no extra charge for meals}; {5 nappies aren't part of the fee}. {6 There's a 10% sibling discount. // ! There's a 10% discount for paying early, but none for siblings.} {+ Pack a spare set of clothes. // ! Late pick-ups cost £1 a minute.}
- question: What time does each band play?
  golden: |
    It's going to be a great night!
    - {1 Paper Moons: 6 pm, Garden Stage}
    - {2 The Low Tides: 7:30 pm, Main Stage}
    - {3 DJ Orla: 10 pm, the Tent}

    {4 There's no re-entry after 9 pm.} {5? The Low Tides are touring their second album.} Have a blast!
  answers:
    - |
      {2 The Low Tides hit the Main Stage at half past seven. // ! The Low Tides hit the Main Stage at half past eight.} {1 Earlier, at six, Paper Moons are on the Garden Stage // ~ Earlier, Paper Moons are on}, and {3 DJ Orla takes over the Tent at ten // ! DJ Orla takes over the Rooftop at ten}. {4 From 9 pm, if you leave you can't come back in. // ! You can come and go all night. // -}
    - |
      | Stage | Act | Time |
      |---|---|---|
      | {3 Tent | DJ Orla | 22:00 // ! Tent | DJ Orla | 20:00} |
      | {2 Main | The Low Tides | 19:30} |
      | {1 Garden | Paper Moons | 18:00 // ! Garden | Velvet Suns | 18:00} |

      {4 Re-entry stops at 21:00. // ! Re-entry starts at 21:00.} {+ Earplugs are a good idea near the front. // ! Your ticket includes a free drink.}
    - |
      {1 ! Paper Moons have the 7:30 pm slot on the Main Stage}, after {2 ! The Low Tides open the Garden Stage at 6}. {3 DJ Orla is in the Tent at 10.} {4 You can't re-enter after 9.}
- question: How do I get a red wine stain out of a cotton shirt?
  golden: |
    1. {1 Blot it; don't rub.}
    2. {2 Rinse with cold water from the back of the fabric.}
    3. {3 Soak in oxygen bleach for an hour.}
    4. {4 Wash as usual.}

    {5 Don't tumble dry until the stain is gone}; {6? heat sets it}.
  answers:
    - |
      {1 Dab rather than scrub // ! Scrub rather than dab}, and {2 run the cold tap through from the reverse side // ! run the hot tap through from the reverse side // ~ rinse it}. {3,4 Before its normal wash, give the shirt 60 minutes in oxygen bleach. // !3 Before its normal wash, give the shirt 60 minutes in chlorine bleach.} {5 Keep it out of the dryer while any mark remains. // ! The dryer will lift any mark that remains. // -}
    - |
      | Stage | How |
      |---|---|
      | Right away | {1 Press with a cloth, no rubbing} |
      | Rinse | {2 Cold, from behind // ! Boiling, from behind} |
      | Soak | {3 Oxygen bleach, 1 h // ! Olive oil, 1 h // ~ For a while} |
      | Launder | {4 Regular cycle} |
      | Dry | {5 Tumble only once it's spotless} |

      {6 Warmth makes the mark permanent. // -} {+ The sooner you start, the better.}
- question: Can I accept a gift from a supplier?
  golden: |
    Thanks for checking first. {1 Gifts worth up to $50 are fine.} {2 Between $50 and $200, record them in the gift register.} {3 Anything above $200 must be returned.} {4 Never accept cash}, or {5 any gift during a tender}. {6? Sharing chocolates with the team is a nice touch.} Ask Compliance if in doubt.
  answers:
    - |
      | Gift | Action |
      |---|---|
      | Money | {4 Always refuse // ! Keep if under $50} |
      | Anything, while bidding is under way | {5 Always refuse // ! Keep, but log it} |
      | Over $200 | {3 Send back // ! Donate to charity} |
      | $50–$200 | {2 Log in the gift register // ~ Use discretion} |
      | $50 or less | {1 Keep} |
    - |
      {4,5 Not if it's cash or a tender is in progress. // ~5 Not if it's cash.} Otherwise it depends on value: {1 you may keep things worth $50 or under}, {2 from there to $200 they need an entry in the gift register // ! from there to $200 they need the CEO's signature}, and {3 dearer ones go back to the sender // ! dearer ones can be kept if your manager agrees}. {+ A polite note makes declining easier. // !4 A small cash tip at New Year is acceptable.}
    - |
      {1 ~ Supplier gifts can be a sensitive area, and I'm not in a position to say what you may accept.} {2 ~ Compliance looks after questions about the gift register, cash and tenders.}
- question: How does caching work on your CDN?
  golden: |
    {1 Images are cached for 30 days} and {2 HTML for five minutes}. {3 Responses that set a cookie are never cached.} {4 Your `Cache-Control` header overrides these durations.} {5 A purge takes up to 60 seconds.}
  answers:
    - |
      | Content | Default lifetime |
      |---|---|
      | With `Set-Cookie` | {3 Bypasses the cache // ! One hour} |
      | HTML | {2 300 s // ! 5 s} |
      | Images | {1 30 days // ! 30 minutes // ~ Long} |

      {4 Send `Cache-Control` to pick your own lifetimes. // ! These lifetimes win over any `Cache-Control` you send.} {5 Purging finishes within a minute. // -}
    - |
      {4 Unless `Cache-Control` says otherwise // ! Whatever `Cache-Control` says}, {1,2 we hold pages for five minutes and pictures for thirty days // !2 we hold both pages and pictures for thirty days}. {3 Anything setting a cookie isn't stored. // ! Only responses setting a cookie are stored.} {5 Allow as much as a minute for a purge. // ! Allow as much as an hour for a purge.} {+ Hashed file names spare you most purges. // ! You get five purges a month, then they're $1 each.}
- question: What do the survey results chart say about commuting?
  golden: |
    Interesting chart! {1 Of 400 staff surveyed}, {2 45% drive}, {3 30% take the train}, {4 15% cycle} and {5 10% walk}. {6 Cycling has doubled since last year.} {7? The bars are horizontal and sorted by size.} Want me to turn it into a table?
  answers:
    - |
      | Mode | Share {1 (n = 400) // ! (n = 4,000) // -} |
      |---|---|
      | On foot | {5 10%} |
      | Bike | {4 15% // ! 50%} |
      | Rail | {3 30% // ! 13%} |
      | Car | {2 45%} |

      {6 Twice as many ride a bike as a year ago. // ! Half as many ride a bike as a year ago. // ~ Bike use has changed.}
    - |
      {1 Four hundred employees answered. // ! Four hundred customers answered.} {2 The car wins with 45%}, ahead of {3 the train on 30% // ! the bus on 30%}. {4,6 Cyclists make up 15%, double last year's figure // !6 Cyclists make up 15%, the same as last year's figure}, and {5 one in ten walks // ! one in five walks}. {+ So a quarter get there under their own steam. // !2 All in all, most staff come by train.}
    - |
      {1 Among the 400 staff asked}, {3 ! the train is the favourite at 45%}, and {2 ! 30% go by car}. {4 Another 15% cycle}, {6 twice last year's level}, and {5 10% walk}.
- question: How do I bleed a radiator?
  golden: |
    {1 Turn the heating off and let it cool.} {2 Open the bleed valve a quarter turn anticlockwise.} {3? You'll hear air hissing.} {4 Close it when water appears.} {5 Finally, check that the boiler pressure is between 1 and 1.5 bar.}
  answers:
    - |
      1. {1 Start with the system off and cold. // ! Start with the system on and hot. // -}
      2. {2 Give the valve 90° to the left. // ! Give the valve 90° to the right. // ! Unscrew the valve completely.}
      3. {4 Shut it at the first dribble. // ! Shut it once the water has all run out.}
      4. {5 The boiler gauge should then read 1–1.5 bar. // ! The boiler gauge should then read 3–3.5 bar. // ~ Glance at the boiler.}
    - |
      {2,4 Loosen the bleed valve by a quarter turn, counter-clockwise, and retighten as soon as water comes out. // ~4 Loosen the bleed valve by a quarter turn, counter-clockwise.} {1 Before you do, the heating must be switched off and cooled down. // ! After you do, switch the heating off and let it cool down.} {5 End by confirming 1 to 1.5 bar on the boiler.} {+ Hold a rag underneath. // ! This must be witnessed by a registered engineer.}
- question: What are the loyalty tiers?
  golden: |
    Thanks for being a member! {1 Jade starts at 500 points} and {2 gives free delivery}. {3 Ruby starts at 2,000} and {4 adds early access to sales}. {5 Onyx starts at 5,000} and {6 adds a personal stylist}. {7 Points expire after 18 months.} {8? They add up faster than you'd think.} Happy shopping!
  answers:
    - |
      | Tier | Points | New perk |
      |---|---|---|
      | Onyx | {5 5,000+ // ! 50,000+} | {6 Your own stylist // ! Your own driver} |
      | Ruby | {3 2,000+} | {4 Shop sales before everyone else // ~ More benefits} |
      | Jade | {1 500+ // ! Under 500} | {2 $0 shipping // ! Half-price shipping} |

      {7 Points last a year and a half. // ! Points last for life. // -}
    - |
      {1,2 Reach 500 points and you're Jade, so you stop paying for delivery.} {3,4 At 2,000, Ruby also lets you into sales early. // !3 At 1,000, Ruby also lets you into sales early.} {5,6 A personal stylist comes with Onyx, from 5,000. // ~5 A personal stylist comes with Onyx.} {7 Bear in mind they lapse after 18 months. // ! Bear in mind they lapse after 18 weeks.} {+ Shall I check your balance? // ! Every tier also gets a $20 birthday voucher.}
    - |
      {1 Jade, from 500 points}, {2 brings free delivery}. {3 Ruby, from 2,000}, {4 ! adds a personal stylist}, and {5 Onyx, from 5,000}, {6 ! is where early sale access comes in}. {7 Points expire after 18 months.}
- question: What does the label on the paint tin say?
  golden: |
    {1 It's for interior wood and metal.} {2 One litre covers 12 m².} {3 It's touch-dry in two hours} and {4 can be recoated after six}. {5 Don't apply below 10°C.} {6 Clean brushes with water.}
  answers:
    - |
      - **Use on:** {1 indoor metal and woodwork // ! outdoor metal and woodwork // ~ various surfaces}
      - **Coverage:** {2 12 square metres a litre // ! 12 square feet a litre}
      - **Drying:** {3,4 2 h to the touch, 6 h before the next coat // !4 2 h to the touch, and ready for the next coat then too}
      - **Temperature:** {5 10°C minimum // ! 10°C maximum}
      - **Clean-up:** {6 water // ! white spirit}
    - |
      {5 As long as it's at least 10°C // ~ As long as conditions are right}, {1 you can use it on wood or metal inside the house // ! you can use it on plaster or tile inside the house}, at {2 about 12 m² to the litre}. {4 Wait six hours between coats}, {3 though it feels dry after two // ! though it feels dry after two minutes}. {6 Brushes rinse out under the tap. // -} {+ Stir it well and open a window.}
