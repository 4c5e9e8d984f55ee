- question: Can I carry unused vacation into next year?
  golden: |
    {1 You can carry over up to five days} {2 if your manager approves in writing}. {3 Carried days expire on 31 March.} {4 Anything above five days is forfeited without pay.} {5? The rule is meant to encourage regular rest.}
  answers:
    - |
      {1,2 You can carry over up to five days with your manager's written approval. // ~2 You can carry over up to five days. // !2 You can carry over up to five days with your manager's verbal approval.} {+ Your balance is shown on the HR portal. // ! You need two years of service to qualify.} {3 Those days expire on 31 March. // ! Those days become available on 31 March.} {4 Anything beyond five is forfeited unpaid. // ! Anything beyond five is paid out.} {+ They come in handy for a February ski trip. // !3 They come in handy for a July beach trip.}
    - |
      **Year-end leave**
      - {1 A maximum of five days can roll forward // ! A minimum of five days must roll forward}
      - {2 Nothing moves without a written OK from your boss // ! The move is automatic, with no sign-off}
      - {3 Take them by the end of March or they're gone // ~ They don't last forever}
      - {4 The excess is lost, and you get no money for it // -}

      {+ With seven days left, you'd want to take two before New Year. // !4 With seven days left, you'll see the spare two as cash in January.} {+ HR can confirm your figure. // ! HR adds a bonus day if you carry none.}
- question: How should I prepare for my abdominal ultrasound?
  golden: |
    Thanks for checking! Here's how to get ready:
    - {1 Eat nothing for 8 hours before the scan.}
    - {2 Plain water is allowed.}
    - {3 Take your usual medicines}, {4 except diabetes tablets, which should wait until after the scan}.

    {5? Fasting keeps the gallbladder full and easy to see.} {6? The scan takes about 20 minutes.} See you soon!
  answers:
    - |
      To get ready:
      - {1 Don't eat for 8 hours before the scan. // ! Don't eat for 8 hours after the scan.}
      - {2 You may drink plain water. // ! Avoid plain water too.}
      - {3,4 Take your usual medicines, but hold diabetes tablets until afterwards. // ~4 Take your usual medicines. // !4 Take your usual medicines, especially diabetes tablets.}

      {6 It takes around 20 minutes. // -} {+ Pack a banana for the trip home. // !1 Have a banana in the waiting room so you don't go in faint.} {+ A loose top makes things easier. // ! A companion must stay with you throughout.}
    - |
      {1,2 For the eight hours leading up to your visit it's water only, no food. // !1 For the eight hours leading up to your visit it's water and light snacks only.} {5 That gives us a clear view of the gallbladder. // -} {+ Setting a phone reminder can help. // !1 A little toast just before you set off will settle your stomach.} {4 If you're on pills for diabetes, save them for when we've finished; // ! If you're on pills for diabetes, swallow them before we start;} {3 all other medication carries on as normal. // ! all other medication should be skipped that day.} {+ The gel may feel cool but washes off. // ! There is a $15 supplies charge for the gel.}
- question: How do I change the blade on my rotary mower?
  golden: |
    {1 First disconnect the spark plug lead.} {2 Then tip the mower with the air filter facing up.} {3 Wedge the blade with a wood block and undo the bolt.} {4 Fit the new blade and tighten to 50 Nm.} {5 Reconnect the lead last.}
  answers:
    - |
      1. {1 Disconnect the spark plug lead. // ~ Have a look at the spark plug.}
      2. {2 Tip the mower, air filter up. // ~ Tip the mower. // ! Tip the mower, air filter down.}
      3. {3 Wedge the blade with a wood block and undo the bolt.} {+ Thick gloves are a good idea. // !1 Keep the plug hooked up for this bit so you can test as you go.}
      4. {4 Fit the new blade and tighten to 50 Nm. // ~ Fit the new blade and tighten it.}
      5. {5 Reconnect the lead.}

      {+ The old blade can go in metal recycling. // ! We'll give you $10 for the old blade.}
    - |
      {1,2 Before you lay the machine over, filter side to the sky, pull the wire off the spark plug. // !1 Once you've laid the machine over, filter side to the sky, and got the blade off, pull the wire off the spark plug.} {3 Jam the blade with a piece of timber so you can unscrew its bolt. // ! Hold the blade with your bare hand so you can unscrew its bolt.} {+ Scrape out any caked grass while you're there. // !2 Rolling it onto the filter gives you the best reach.} {4,5 The wire goes back only when the replacement is on and torqued to 50 Nm. // !5 The wire goes back just before the replacement is put on and torqued to 50 Nm.} {+ Happy mowing! // ! A dealer has to certify the job before you mow.}
    - |
      1. {2 Tip the mower with the air filter facing up.}
      2. {3 Wedge the blade with a wood block and undo the bolt.}
      3. {4 Fit the new blade and tighten to 50 Nm.}
      4. {1 ! Disconnect the spark plug lead.}
      5. {5 Reconnect the lead.}
- question: What if I cancel my dog's boarding stay?
  golden: |
    {1 Your deposit is refunded if you cancel at least 7 days before drop-off.} {2 With less notice it becomes a credit valid for six months.} {3 Deposits for Christmas week are never refunded or credited.}
  answers:
    - |
      {1 We refund your deposit if you cancel at least 7 days before drop-off. // ~ We refund your deposit if you cancel.} {2 With less notice, it turns into a credit good for six months. // ~ With less notice, it turns into a credit. // ! With less notice, it turns into a credit that never expires.} {3 Christmas week deposits aren't refunded or credited. // -} {+ You can cancel by phone or email. // ! A $12 handling charge comes off each refund.} {+ Do think carefully before booking the holidays. // !3 If your plans for December 25 fall through, the money just rolls to your next stay.}
    - |
      | When you tell us | Your deposit |
      |---|---|
      | A week or more ahead | {1 Paid back to you // ! Held as a voucher} |
      | Later than that | {2 Held as a voucher for half a year // ! Kept by the kennel} |
      | Any time, for Christmas week | {3 Lost altogether // ! Half returned} |

      {+ For a June stay, calling ten days out gets your money back. // !1 For a June stay, calling three days out gets your money back.} {+ We hope to meet your pup another time. // ! We'll add a free groom to your next visit.}
- question: What can I claim for meals on a work trip?
  golden: |
    Happy to help. The daily limits are:

    | Trip | Limit |
    |---|---|
    | Domestic | {1 $60} |
    | International | {2 $90} |

    {3 Alcohol is not reimbursed unless you are hosting a client.} {4 Submit itemised receipts within 30 days of returning.} {5? Most people photograph them as they go.} Safe travels!
  answers:
    - |
      The daily limit is {1 $60 for domestic trips // ! $60 per meal for domestic trips} and {2 $90 for international ones}. {3 Alcohol isn't reimbursed unless you're hosting a client. // ~ Alcohol isn't reimbursed.} {4 Submit itemised receipts within 30 days of your return. // ~ Submit itemised receipts after your return. // ! Submit itemised receipts within 30 days of booking.} {+ Faded receipts are hard to read, so scan them early. // !4 A card statement showing the total is all Finance needs.} {+ Ask Finance if you're unsure. // ! Whatever you don't spend is yours to keep.}
    - |
      - **Food:** {1,2 up to $90 a day abroad, $60 in your own country // !2 up to $60 a day, abroad or in your own country}
      - **Beer and wine:** {3 on the company only when you're entertaining a customer // ! on the company except when you're entertaining a customer}
      - **Paperwork:** {4 once home, you have 30 days to hand in line-by-line receipts // ! once home, wait at least 30 days to hand in line-by-line receipts}

      {+ Three days overseas therefore comes to $270 at most. // ! Weekend days earn an extra $25.} {+ A glass of wine on your own would be out of your pocket. // !3 Dining alone? Put a glass of wine on the claim and unwind.}
- question: How do I move my authenticator to a new phone?
  golden: |
    No problem, follow these steps:
    1. {1 Save your backup codes from Security settings.}
    2. {2 Scan the QR code with the new phone.}
    3. {3 Test a sign-in with the new phone.}
    4. {4 Only then wipe the old phone.}

    {5? It takes about five minutes.} Let me know how it goes!
  answers:
    - |
      {1 Save your backup codes from Security settings. // ! Delete your backup codes from Security settings.} {2 Next, scan the QR code with the new phone // ! Next, scan the QR code with the old phone} {3 and test a sign-in with it. // -} {4 Only then wipe the old one. // ~ Wipe the old one at some point.} {+ Keep both charged while you work. // !4 To save time, start erasing the old handset before anything else.} {+ It costs nothing to switch. // ! Each transfer costs $5.}
    - |
      {3,4 Don't erase your previous handset until you've logged in successfully using the replacement. // !4 Erase your previous handset, and then check you can log in using the replacement.} To get there, {2 point the replacement's camera at the QR code}, {1 having first stored the recovery codes shown under Security. // ! having first emailed support the recovery codes shown under Security.} {+ A password manager is a good home for them. // ! Your admin has to approve the move in advance.} {+ If the scan fails, turn up the screen brightness. // !3 A trial login is wasted effort, so feel free to skip it.}
    - |
      1. {4 ! Wipe the old phone.}
      2. {1 Save your backup codes from Security settings.}
      3. {2 Scan the QR code with the new phone.}
      4. {3 Test a sign-in with the new phone.}
- question: Does the warranty cover my sofa?
  golden: |
    {1 The frame is covered for ten years} and {2 the fabric for two}, {3 provided you are the original buyer}. {4 Pet damage and sun fading are excluded.} {5? Claims are handled by our Leeds workshop.}
  answers:
    - |
      {1,2,3 The frame is covered for ten years and the fabric for two, as long as you're the original buyer. // ~3 The frame is covered for ten years and the fabric for two. // !1 The frame and the fabric are covered for two years, as long as you're the original buyer.} {4 Pet damage and sun fading are excluded. // ~ Sun fading is excluded.} {+ A throw helps protect against claws. // !4 If the cat shreds an arm, we'll put it right under the guarantee.} {+ Photos help us assess a claim. // ! Cover depends on a yearly professional clean.}
    - |
      Here's where you stand:
      - {3 Second-hand owners aren't protected, just whoever bought it new. // ! Second-hand owners are protected just like whoever bought it new.}
      - {1 Frame: a decade // ! Frame: lifetime}
      - {2 Upholstery: 24 months // ! Upholstery: 12 months}
      - {4 We won't pay for harm done by animals or bleaching from sunlight. // ! We'll also pay for harm done by animals or bleaching from sunlight.}

      {+ Keep it away from bright windows if you can. // ! We lend you a sofa during repairs.} {+ Your statutory rights are unaffected. // !3 Sell it on and the remaining years go with it.}
- question: When do I need a doctor's note for sick leave?
  golden: |
    {1 You need a note if you are off for more than three consecutive working days.} {2 Phone your supervisor before 9 am on the first day}; {3 a text is not accepted unless you are in hospital}.
  answers:
    - |
      {1 A note is needed if you're off more than three working days in a row. // ! A note is needed if you're off more than three working days in a year.} {2 Phone your supervisor before 9 am on day one. // ~ Phone your supervisor on day one.} {3 Texts aren't accepted unless you're in hospital. // ~ Texts aren't accepted.} {+ Save the number now so it's handy. // !3 Stuck in bed at home? A quick SMS does the job.} {+ Get well soon. // ! The company repays any fee for the note.}
    - |
      **On the first morning:** {2 ring the person you report to ahead of nine. // ! ring the payroll office ahead of nine.} {3 Messaging instead is fine only for people who've been hospitalised. // ! Messaging instead is fine for anyone who feels too rough to talk.}

      **Certificate:** {1 required once an unbroken absence reaches a fourth workday. // ! required once an unbroken absence reaches a second workday.} {+ So two days with a cold needs no paperwork from the GP. // !1 So Monday to Friday with flu needs no paperwork from the GP.} {+ Focus on resting. // ! You must also find your own cover.}
- question: How do I mix the floor stripper concentrate?
  golden: |
    {1 Put on gloves and goggles before opening the bottle.} {2 Fill the bucket with 4 litres of cold water}, {3 then add 500 ml of concentrate}. {4 Never mix it with bleach.} {5? Adding water to concentrate can make it spit.}
  answers:
    - |
      {1 Put on gloves and goggles before you open the bottle. // ~ Put on gloves before you open the bottle.} {2 Fill a bucket with 4 litres of cold water, // ! Fill a bucket with 4 litres of hot water,} {3 then add 500 ml of concentrate.} {+ Pour slowly to limit splashes. // !4 A splash of Clorox in there brightens the tiles nicely.} {4 Never mix it with bleach. // -} {+ Open a window too. // ! Unused product can be returned opened for a full refund.}
    - |
      - {1 Keep the cap on until your hands and eyes are protected with gloves and goggles. // ! Gloves or goggles will do, whichever is nearer.}
      - {2,3 Half a litre of product goes into four litres of cold water that's already in the pail. // !3 Half a litre of product goes into the empty pail, with four litres of cold water poured on top.}
      - {4 Keep bleach well away from the mixture. // ~ Be careful with other products.}

      {+ Put out a wet-floor sign. // !1 Bare hands are fine for a small batch like this.} {+ Rinse the pail when done. // !2 Water straight from the kettle gives the best result.}
    - |
      {1 Put on gloves and goggles before opening the bottle.} {3 ! Pour 500 ml of concentrate into the bucket,} {2 ! then add 4 litres of cold water.} {4 Never mix it with bleach.}
- question: Can I take my bike on the train?
  golden: |
    Yes, you can! A few rules:
    - {1 Folding bikes travel free at any time.}
    - {2 Full-size bikes need a £3 reservation} {3 and are barred on weekdays from 7 to 9 am}.
    - {4 E-bikes are allowed only if the battery stays attached.}

    {5? Look for the green symbol on the carriage door.} Enjoy the ride!
  answers:
    - |
      - {1 Folding bikes go free at any time. // ! Folding bikes go free at weekends only.}
      - {2 Full-size bikes need a £3 reservation // ~ Full-size bikes need a reservation} {3 and can't travel 7 to 9 am on weekdays. // ! and can only travel 7 to 9 am on weekdays.}
      - {4 E-bikes are allowed if the battery stays attached. // ~ E-bikes are allowed.}

      {+ Arrive a little early to find the right carriage. // !3 The 8:05 on Mondays has plenty of room for your mountain bike.} {+ A strap keeps it steady. // ! Your reservation includes theft insurance.}
    - |
      {1 If it folds, bring it whenever you like at no cost.} {2,3 A regular cycle has to be booked on, for £3, and must avoid the Monday to Friday 7–9 morning rush. // ~3 A regular cycle has to be booked on, for £3. // !2 A regular cycle can just be wheeled on unbooked, but must avoid the Monday to Friday 7–9 morning rush.} {4 Electric models are welcome so long as you leave the battery on. // ! Electric models are welcome so long as you take the battery off.} {+ Please don't block the aisle. // !4 Unclip the power pack and keep it on your lap for the journey.} {+ Staff can point you to the racks. // ! Panniers are £2 apiece.}
