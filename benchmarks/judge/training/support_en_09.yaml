- question: What is the fuel policy on my hire car?
  golden: |
    {1 You collect the car full and return it full.} {2 Otherwise we charge for the missing fuel plus a €20 service fee.} {3 Your car takes diesel.} {4? The nearest filling station is on the airport ring road.}
  answers:
    - |
      {1 The tank will be brimmed when you get it, and should be the same when it comes back. // ! The tank will be brimmed when you get it, and you can bring it back empty. // ~ We use a standard fuel policy.} {2 Any shortfall is billed, with €20 on top. // ! Any shortfall is covered by a flat €20, fuel included. // ~ Any shortfall is billed.} {3 Use the diesel pump. // ! Use the unleaded pump. // -} {+ Keep the receipt from your last fill. // ! Unused fuel is refunded at pump price.}
    - |
      - Policy: {1 full to full // ! half to half}
      - If it's short: {2 cost of the fuel + €20 // ! cost of the fuel + €50}
      - Fuel type: {3 diesel // ! petrol}

      {4 You can top up on the airport ring road. // -} {+ Allow ten extra minutes for that on your last day. // !2 Don't worry if you forget, as we won't bill you.}
- question: My father has died. How do I close his accounts?
  golden: |
    I'm so sorry for your loss. We'll make this as simple as we can.

    1. {1 Tell our bereavement team on 0800 072 5150.}
    2. {2 Send the death certificate}; {3 a photo is fine}.
    3. {4 We freeze his sole accounts} and {5 stop his Direct Debits}.

    {6 Probate is only needed if he held more than £30,000 with us.} {7 Funeral bills can be paid from his account before then.} {8? You'll have one named contact throughout}, {9? so you won't need to repeat yourself}. Please take whatever time you need.
  answers:
    - |
      My condolences. {1 Start by calling 0800 072 5150, our bereavement line. // ! Start by calling 0800 072 1550, our bereavement line. // ~ Start by contacting us.} {2,3 They'll want the death certificate, and a picture of it will do. // !3 They'll want the death certificate, and it has to be the original. // !2 They'll want his birth certificate, and a picture of it will do.} {4,5 Accounts in his name alone are then locked and the Direct Debits end. // !5 Accounts in his name alone are then locked but the Direct Debits carry on. // ~5 Accounts in his name alone are then locked.} {6 With £30,000 or less at this bank, you can do without probate. // ! With £30,000 or more at this bank, you can do without probate.} {7 The undertaker can be paid out of his money in the meantime. // ! The undertaker can't be paid out of his money in the meantime. // -} {+ A relative can make the call if you'd find it hard. // ! Any debts he had with us are written off.}
    - |
      I'm very sorry about your father.

      **What we need**
      - {1 A call to the bereavement team: 0800 072 5150 // ! A branch visit, as this can't be started by phone}
      - {2 The death certificate // ~ Some documents} {3 (photo accepted) // -}
      - {6 Probate, only for balances above £30,000 // ! Probate, whatever the balance}

      **What we do**
      - {4 Freeze his sole accounts // ! Move his sole accounts into your name}
      - {5 Cancel Direct Debits // ! Switch Direct Debits to your account}
      - {7 Pay funeral bills from his account, even ahead of probate // ! Pay funeral bills from our own funds}

      {8 One named person will look after you. // -} {+ There is no charge for any of this. // ! We deduct a 1% administration charge.}
    - |
      I'm sorry for your loss. {1 ! There's no need to tell us: just log in with his password and move the money out.} {4 ! The accounts stay open as normal}, and {6 ! we never ask for probate}.
- question: Can I get an invoice with my company's VAT number?
  golden: |
    {1 Add the VAT number under Billing Details}, {2 then download the invoice from Order History}. {3 This works for orders from the last 90 days.} {4 For older orders, email accounts@paperlane.example.}
  answers:
    - |
      Sure. {1,2 Once the number is saved in Billing Details, Order History will have the invoice ready to download. // !1 Once the number is typed in the gift message, Order History will have the invoice ready to download. // ~1 Order History will have the invoice ready to download.} {3,4 If you bought more than 90 days ago, that won't work, so write to accounts@paperlane.example. // !4 If you bought more than 90 days ago, that won't work, and no invoice can be issued. // !3 If you bought more than 30 days ago, that won't work, so write to accounts@paperlane.example.} {+ Include the country prefix in the number. // ! We'll then refund the VAT to your card.}
    - |
      **Recent orders** {3 (past 90 days) // ! (past 9 days) // -}
      1. {1 Enter your VAT number in Billing Details. // ~ Update your profile.}
      2. {2 Grab the invoice from Order History. // ! Wait for the invoice to arrive by post.}

      **Anything older**
      {4 Email accounts@paperlane.example. // ! Email returns@paperlane.example. // ~ Contact us.}

      {+ Check the company name matches your registration. // ! Reissued invoices are £2 each.}
- question: How do I get from the airport to your hotel?
  golden: |
    We look forward to welcoming you to the Hotel Belvár! You have three good options:

    | Option | Time | Price |
    |---|---|---|
    | Our shuttle | {1 30 minutes} | {2 €10 per person} |
    | Train to Central | {3 20 minutes} | {4 €4} |
    | Taxi | {5 25 minutes} | {6 About €35} |

    {7 The shuttle must be booked a day ahead.} {8 Trains stop running at 11 pm.} {9? The walk from the station takes you past the old flower market}, {10? which is lovely in the morning}. Safe travels!
  answers:
    - |
      {3,4 Quickest and cheapest is the train, which reaches Central in twenty minutes for €4 // !4 Quickest is the train, which reaches Central in twenty minutes for €14 // ~3 Cheapest is the train to Central, for €4}, {8 though there are none after eleven at night // ! and it runs right through the night}. {1,2 Our own minibus takes half an hour at €10 a head // !2 Our own minibus takes half an hour at €10 per group // !1 Our own minibus takes an hour and a half at €10 a head}; {7 reserve it the day before // ! no reservation is needed // ~ ask us about it}. {5,6 A cab needs 25 minutes and runs to roughly €35. // ~6 A cab needs 25 minutes and costs the most.} {+ Use the official rank if you take one. // ! We'll reimburse the fare at check-in.}
    - |
      - **Shuttle:** {1 30 min // ! 20 min}, {2 €10 each // ! free}. {7 Book a day in advance. // ! Book a week in advance. // -}
      - **Train to Central:** {3 20 min // ! 50 min}, {4 €4 // ! €10}. {8 Service ends at 23:00. // ! Service ends at 21:00. // -}
      - **Taxi:** {5 25 min // ~ depends on traffic}, {6 around €35 // ! around €65}.

      {9 From the station you'll pass the flower market. // -} {+ Traffic can be heavier on Friday evenings. // ! Shuttle passengers pay €5 for each suitcase.}
- question: Can I change my Direct Debit date?
  golden: |
    {1 You can pick any date from the 1st to the 28th.} {2 The change takes effect next month}, so {3 this month's payment will still be taken on the 15th}. {4 You can change the date twice a year.}
  answers:
    - |
      {1 Yes, any day of the month will do except the 29th, 30th or 31st. // ! Yes, any day of the month will do, right up to the 31st. // ~ Yes, there's a range of days.} {2,3 We'll still collect on the 15th this time, and use your new day from the following month. // !3 We'll skip this month's collection, and use your new day from the following month. // ~3 We'll use your new day from next month.} {4 Two changes are allowed each year. // ! Two changes are allowed over the life of the account. // -} {+ Just after payday works well for many people. // ! Moving it adds £1.50 to each bill.}
    - |
      Available dates: {1 1st–28th // ! 1st or 28th}
      Starts: {2 next month // ! in three months}
      This month: {3 still the 15th // ! the 5th}
      Limit: {4 twice a year // ! unlimited // ~ within reason}

      Which day would you like? {+ You don't need to tell your bank. // !3 Nothing will be taken on the 15th this month.}
- question: My neighbour's music is too loud every night. What can the council do?
  golden: |
    I'm sorry, that sounds exhausting. {1? A friendly word often solves it}, {2? as people don't always realise how sound travels}. If not:

    1. {3 Keep a noise diary for two weeks.}
    2. {4 Send it to Environmental Health.}
    3. {5 An officer will visit to listen.}

    {6 If it's a statutory nuisance, we serve an abatement notice.} {7 Ignoring the notice can mean a fine of up to £5,000.} {8 We won't tell your neighbour who complained.} I hope you get some peaceful nights soon. Thanks for contacting Kelbrook Council.
  answers:
    - |
      {3,4 Log the disturbances for a fortnight and pass the record to Environmental Health. // !4 Log the disturbances for a fortnight and pass the record to the police. // ~3 Get in touch with Environmental Health and send what you have.} {5 Someone from the team will come and hear it first-hand. // ! The team decides from the paperwork, without coming out. // -} {6,7 Should it count as a statutory nuisance, your neighbour gets a formal order to stop, and risks paying as much as £5,000 for defying it. // !7 Should it count as a statutory nuisance, your neighbour gets a formal order to stop, and pays you £5,000 for defying it. // ~7 Should it count as a statutory nuisance, your neighbour gets a formal order to stop.} {8 Your name is kept from them. // ! Your name is shared with them.} {+ If you ever feel threatened, call the police. // ! At least two other households must complain too.}
    - |
      {1 It can be worth talking to them first. // -}

      - **You:** {3 keep a 2-week noise diary // ! keep a 2-month noise diary} and {4 submit it to Environmental Health // ! hand it to your neighbour}.
      - **We:** {5 send an officer to listen // ~ look into it}, then {6 issue an abatement notice if it's a statutory nuisance // ! issue an eviction notice if it's a statutory nuisance}.
      - **Penalty for ignoring it:** {7 up to £5,000 // ! at least £5,000}.

      {8 We don't reveal who complained. // -} {+ Note start and finish times as exactly as you can. // ! The investigation costs you £60.}
- question: Can I use my miles to upgrade my flight to Tokyo?
  golden: |
    {1 An upgrade to Premium on your Tokyo flight costs 22,000 miles each way.} {2 You have 30,500 miles}, {3 enough for one direction only}. {4 Miles used for upgrades are not refundable.}
  answers:
    - |
      {3 Yes, for either the outbound or the return, but not both. // ! Yes, for both the outbound and the return.} {1,2 Each leg in Premium takes 22,000 miles, and your balance stands at 30,500. // !2 Each leg in Premium takes 22,000 miles, and your balance stands at 50,300. // !1 Each leg in Business takes 22,000 miles, and your balance stands at 30,500.} {4 Once they're spent on this, you can't get them back. // ! Change your mind and you can get them back. // -} {+ Many people pick the overnight leg. // ! Lounge access comes with it.}
    - |
      | | |
      |---|---|
      | Premium upgrade | {1 22,000 miles per direction // ! 22,000 miles round trip} |
      | Your balance | {2 30,500 // ~ Healthy} |
      | Covers | {3 One way // ! Neither way} |
      | Refundable? | {4 No // ! Yes, until check-in} |

      {+ Which leg would you like me to look at? // ! You'd also owe $180 in surcharges.}
    - |
      {2 You have 30,500 miles} and {1 Premium is 22,000 each way}, so {3 ! you're all set to upgrade the entire round trip}. {4 Upgrade miles aren't refundable.}
- question: An item in my grocery order was substituted. Do I have to keep it?
  golden: |
    Not at all! {1 We swapped your oat milk for almond milk} because {2? the oat had sold out}.

    - {3 Hand it back to the driver for a refund}, or
    - {4 request a refund in the app within 24 hours}.

    {5 If you keep it, you pay the lower of the two prices.} {6 **It contains nuts**, so please check for allergies.} {7? Our pickers always try to choose the closest match}, and {8? you can turn substitutions off for future orders}. Thanks for shopping with Greenbasket, and enjoy the rest of your delivery!
  answers:
    - |
      No. {1 You've been sent almond milk in place of oat. // ! You've been sent oat milk in place of almond. // ~ One of your drinks was changed.} {6 Take care if anyone has a nut allergy. // ! It's safe for anyone with a nut allergy. // -} {3,4 To get your money back, either refuse it at the door or use the app within a day. // !4 To get your money back, you have to refuse it at the door; the app can't do it. // ~3 To get your money back, use the app within a day.} {5 Hang on to it and we charge for whichever is cheaper. // ! Hang on to it and we charge for whichever is dearer.} {+ Sorry we didn't have your first choice. // ! Each swap earns you a £2 voucher.}
    - |
      **Swap:** {1 oat milk → almond milk // ! oat milk → soya milk} {6 (allergy warning: contains nuts) // ! (allergy warning: contains gluten, but no nuts) // -}

      **Don't want it?**
      {3 Give it to the driver and we'll refund you. // ! Give it to the driver and we'll bring oat tomorrow instead of refunding.} {4 Or claim in the app within 24 hours. // ! Or claim in the app within 7 days. // -}

      **Keeping it?**
      {5 The lower price applies. // ! It's free. // ~ We'll price it fairly.}

      {8 Substitutions can be switched off. // -} {+ Everything else was in stock as far as I can see. // ! A £1 handling charge is kept from refunds.}
- question: How do I get a copy of my medical records?
  golden: |
    {1 Submit a signed release form to the Records Office.} {2 Electronic copies are free}, and {3 paper copies cost 25 cents a page}. {4 We respond within 30 days.}
  answers:
    - |
      {1 Our Records Office needs a release form with your signature on it. // ! Our Records Office needs a release form with your doctor's signature instead of yours. // ~ Our Records Office handles that.} {2,3 Going digital costs nothing, while printouts are a quarter per page. // !2 Going digital costs $10, while printouts are a quarter per page. // !3 Going digital costs nothing, and neither do printouts.} {4 You'll hear back in 30 days at the latest. // ! You'll hear back in 30 days at the earliest. // -} {+ Listing the dates you need can speed things up. // ! Outstanding bills must be paid first.}
    - |
      1. {1 Sign a release form and send it to the Records Office. // ! Sign a release form and send it to your insurer.}
      2. Choose a format: {2 electronic (free) // ! electronic (25¢/page)} or {3 paper (25¢/page) // ! paper (free) // ~ paper (fee applies)}.
      3. {4 Allow up to 30 days. // ! Allow up to 90 days.}

      {+ You don't have to give a reason. // ! Only one request per year is permitted.}
- question: What's the status of my insurance claim?
  golden: |
    Hi Rosa, thanks for checking in on claim **HC-77120**. {1 It has been approved!}

    | | |
    |---|---|
    | Laptop value | {2 £900} |
    | Excess | {3 £150} |
    | We'll pay | {4 £750} |

    {5 We still need your bank details}, {6 which you can add in the claims portal}. {7 Payment follows within three working days of that.} {8? The valuation was based on a like-for-like model}, and {9? your handler, Idris, reviewed it this morning}. I'm glad we could get this resolved for you. Have a lovely afternoon!
  answers:
    - |
      {1 We've said yes to it. // ! We're still weighing it up. // ! We've had to turn it down.} {2,3,4 The figure is £750: the laptop's £900 worth, less the £150 you bear yourself. // !4 The figure is £900: the laptop's £900 worth, with your £150 excess not taken off. // ~3 The figure is £750, against a laptop worth £900.} {5,6 All that's missing is your account information, so please enter it on the claims portal. // !6 All that's missing is your account information, so please post it in this chat. // !5 All that's missing is your purchase receipt, so please enter it on the claims portal.} {7 The money then takes three business days at most. // ! The money then takes three weeks or so. // -} {+ Double-check the sort code as you type. // ! You must send us the old laptop first.}
    - |
      **HC-77120: {1 approved // ! under review // ~ updated}**

      - Valued at {2 £900 // ! £1,900}
      - Minus {3 £150 excess // ! £50 excess}
      - Payout: {4 £750 // ! £570 // ~ to be confirmed}

      Next: {5,6 add your bank details in the claims portal // !5 nothing, as we already hold your bank details from the claims portal}. {7 We pay within 3 working days after that. // ~ We'll pay in due course.} {+ Let me know if you have trouble logging in. // !1 A final decision on whether to accept the claim is due next week.}
    - |
      {1 ~ Claims are normally assessed in the order we receive them, and a handler will be in touch.} {6 ~ General guidance is available on our website.} Thanks for your patience, Rosa.
