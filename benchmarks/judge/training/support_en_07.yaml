- question: Can I take money out of my fixed saver early?
  golden: |
    {1 You can't make partial withdrawals from the Two-Year Fixed Saver.} {2 You can close it early, but you lose 90 days' interest.} {3 The penalty is waived if you are diagnosed with a terminal illness.}
  answers:
    - |
      {1 It's all or nothing: dipping into just some of the balance isn't possible. // ! It's flexible: dipping into just some of the balance is possible.} {2 Shutting the account before the term ends costs you the interest for 90 days. // ! Shutting the account before the term ends costs you all the interest you've earned. // ~ Shutting the account before the term ends has consequences.} {3 We don't apply that to customers who become terminally ill. // ! We don't apply that to customers who are buying a home. // -} {+ An easy-access account may suit money you could need soon. // ! There's a £50 closure charge besides.}
    - |
      * Part of the money: {1 no // ! yes, twice a year}
      * All of it: {2 yes, by closing and forfeiting 90 days' interest // ! yes, by closing with 90 days' notice and no loss of interest}
      * Exception: {3 no penalty after a terminal diagnosis // ~ special circumstances may be considered}

      {+ I can show you the exact amount before you decide. // !2 Either way, you keep every penny of interest.}
    - |
      {1 ! Sure, withdraw as much or as little as you like through the app.} {2 ! Your interest isn't affected.} Transfers usually arrive within two hours.
- question: How do I choose my seat, and does it cost anything?
  golden: |
    Hi there! {1 You can pick a seat under **My Trips**} {2 until three hours before departure}.

    | Seat | Price |
    |---|---|
    | Standard | {3 $12} |
    | Extra legroom | {4 $39} |

    {5 If you skip this, we assign one free at check-in.} {6 Children under 13 are always seated beside an adult on the booking.} {7? Seats over the wing tend to give the smoothest ride}, and {8? the left side has the best views coming into Vancouver}. Happy flying with Tamarack Air!
  answers:
    - |
      {1,2 Open My Trips and tap the one you want, no later than three hours before take-off. // !2 Open My Trips and tap the one you want, no later than three days before take-off. // ~2 Open My Trips and tap the one you want.} {3,4 Regular seats are $12, and roomier ones $39. // !4 Regular seats are $12, and roomier ones cost the same. // !3 Regular seats are free to pick, and roomier ones $39.} {5 Not fussy? Leave it, and you'll be given one for nothing when you check in. // ! Not fussy? Leave it, and you'll be given one for $5 when you check in. // -} {6 We never separate under-13s from all the grown-ups they're booked with. // ! We may separate under-13s from the grown-ups they're booked with unless you pay.} {+ Window seats usually go first. // ! Paid seats come with priority boarding.}
    - |
      **Where:** {1 My Trips // ! the airport kiosk only}, {2 up to 3 hours before departure // ! from 3 hours before departure}

      **Prices**
      - {3 Standard: $12 // ! Standard: $21}
      - {4 Extra legroom: $39 // ~ Extra legroom: varies}
      - {5 Assigned by us at check-in: free // ~ Assigned by us at check-in}

      {6 Kids under 13 always sit next to an adult from their booking. // ! Kids under 6 sit next to an adult from their booking; older ones may not. // -} {7 For less bumpiness, try over the wing. // -} {+ Grey seats on the map are taken. // ! Seat fees are refunded if you change your mind.}
- question: There's a pothole on my street. How do I report it?
  golden: |
    {1 Report it on the map at our Fix My Road page.} {2 If it is an immediate danger, phone 01632 960 400 instead.} {3 We inspect within five working days.} {4 We only repair holes deeper than 40 mm.}
  answers:
    - |
      Thanks for flagging it. {1 Drop a pin on the Fix My Road map // ! Send a message to your local councillor // ~ Let us know where it is}, {2 unless someone could get hurt right now, in which case call 01632 960 400 // ! even if someone could get hurt right now, as we don't take calls // ~ unless it's urgent}. {3 An inspector will have a look inside five business days. // ! It will be filled in inside five hours. // -} {4 Anything 40 mm deep or less is left as it is. // ! Anything under 40 mm wide is left as it is, but depth doesn't matter.} {+ Please don't stand in the road to measure it. // ! We pay for any tyre damage automatically.}
    - |
      - Routine reports: {1 Fix My Road page (use the map) // ! phone line only}
      - Immediate danger: {2 ring 01632 960 400 // ! ring 01632 960 004}
      - Inspection: {3 within 5 working days // ! within 25 working days // ~ in due course}
      - Repaired if: {4 deeper than 40 mm // ! shallower than 40 mm}

      {+ A nearby house number helps us find it. // !4 That said, we fill every hole that's reported.}
- question: How do I cancel my coffee subscription?
  golden: |
    We're sad to see you go! {1 Go to **Account > Subscription** and select Cancel.}

    A few things to know:
    - {2 Cancel by the 25th to avoid next month's charge.}
    - {3 Boxes you've already paid for will still be sent.}
    - {4 There's no cancellation fee.}

    {5? If you've simply got too much coffee, you can skip a month instead.} {6? Beans keep for about six weeks in an airtight tin}, {7? away from sunlight}. Thanks for brewing with Copper Kettle Roasters, and we hope to see you again one day!
  answers:
    - |
      {1 The Cancel button is on the Subscription page of your account. // ! You'll need to phone us, as there's no Cancel button in your account. // ~ You can cancel whenever you're ready.} {4 Leaving is free. // ! Leaving costs the price of one box. // -} {2 Do it after the 25th and you'll be billed for one more month. // ! Do it before the 25th and you'll be billed for one more month.} {3 You'll still receive anything that's been paid for. // ! Anything that's been paid for is refunded rather than sent.} {+ We'd love to hear what we could have done better. // ! You'll have to return the welcome grinder.}
    - |
      1. {1 Head to Account > Subscription > Cancel. // ! Head to Account > Addresses > Delete.}
      2. {2 Finish by the 25th so next month isn't charged. // ! Finish by the 28th so next month isn't charged. // ~ Finish in time for next month.}

      {3,4 Prepaid boxes still ship, and there's no fee for cancelling. // !4 Prepaid boxes still ship, and there's a small fee for cancelling. // ~3 There's no fee for cancelling.} {5 Skipping a month is an option too. // -} {+ Your login will keep working. // ! Rejoin later and your first box is free.}
    - |
      {5 You can skip a month if the coffee is piling up}, and {6,7 beans last around six weeks in a sealed tin out of the sun}. {1 ~ Your subscription is flexible and easy to manage.} Enjoy your brew!
- question: Can I get a smart meter if I rent?
  golden: |
    {1 Tenants can have a smart meter if the bill is in their name.} {2 You don't need your landlord's permission.} {3 Installation is free.} {4 An adult must be at home}, and {5 the power will be off for about 30 minutes}.
  answers:
    - |
      {1 Yes, so long as you're the account holder. // ! Yes, so long as your landlord is the account holder. // ~ Yes, in many cases.} {2 The owner doesn't have to agree. // ! The owner has to agree first. // -} {3 We foot the bill for fitting it. // ! Your landlord foots the bill for fitting it.} {4,5 On the day, a grown-up needs to be in, and you'll be without electricity for roughly half an hour. // !5 On the day, a grown-up needs to be in, and you'll be without electricity for roughly half a day. // !4 On the day, nobody needs to be in, and you'll be without electricity for roughly half an hour.} {+ It's still polite to mention it to your landlord. // ! You'll have to pay to remove it when you leave.}
    - |
      | | |
      |---|---|
      | Eligible? | {1 Yes, if the bill's in your name // ! No, homeowners only} |
      | Landlord's consent | {2 Not needed // ! Needed in writing} |
      | Cost | {3 £0 // ! £60} |
      | Who must be in | {4 An adult // ~ Someone} |
      | Power off | {5 About 30 min // ! Not at all} |

      {+ Clear some room around the meter beforehand. // ! Your unit rate drops by 5% once it's in.}
- question: I left my watch in my hotel room. Have you found it?
  golden: |
    Good news, Ms Lindqvist! {1 Housekeeping found a silver watch in room 412}, {2? on the bedside table}. {3? It's now locked in the duty manager's safe.}

    You can either:
    - {4 Collect it from reception with photo ID}, or
    - {5 Have it couriered to you for £14}.

    {6 We keep lost property for 90 days}, {7 after which it goes to charity}. {8? You'd be amazed how many chargers we find each week!} Just tell me which option suits you, and thank you again for staying at The Whitcombe.
  answers:
    - |
      {1 Yes, a silver one turned up when 412 was cleaned. // ! Yes, a gold one turned up in the gym. // ! Sorry, nothing turned up when 412 was cleaned, but here's how it works if it does.} {4,5 Come to the front desk with picture ID, or pay £14 and we'll ship it. // !5 Come to the front desk with picture ID, or we'll ship it at our expense. // ~4 Come to the front desk, or pay £14 and we'll ship it.} {6,7 Anything unclaimed after 90 days is donated. // !7 Anything unclaimed after 90 days is handed to the police. // !6 Anything unclaimed after 9 days is donated.} {+ I'm so glad you got in touch. // ! Storage is £1 a day until then.}
    - |
      {1 We have a silver watch from room 412. // ~ We'll ask housekeeping about it.} {3 It's in the safe. // -}

      **Pick-up:** {4 reception, with photo ID // ! reception, no ID needed}
      **Courier:** {5 £14 // ! £40}
      **Held for:** {6 90 days // ~ a while}, {7 then given to charity // ! then auctioned to staff}

      {+ If you choose the courier, send me your address. // ! We'll replace it with a new one if it's lost in transit.}
- question: Is physiotherapy covered on my health plan?
  golden: |
    {1 Your Core plan covers eight physiotherapy sessions a year.} {2 You need a GP referral first.} {3 The therapist must be in our network.} {4 You pay £10 per session.}
  answers:
    - |
      {1 It is: Core gives you eight visits annually. // ! It is: Core gives you eight visits for each injury. // ~ It is: Core gives you a number of visits.} {2 See your family doctor to be referred before you start. // ! Start straight away, as you can refer yourself. // -} {3 Practitioners outside our network aren't paid for. // ! Practitioners outside our network are paid for too.} {4 Your share is a tenner each time. // ! Our share is a tenner each time.} {+ The Plus plan has twenty sessions, should you ever upgrade. // ! Sports massage is covered under the same benefit.}
    - |
      **Physio on Core**
      - {1 8 sessions per year // ! 18 sessions per year}
      - {4 £10 co-pay per session // ! No co-pay // ~ Co-pay applies}
      - {2,3 GP referral and in-network therapist required // !3 GP referral required, with any therapist you choose // ~2 In-network therapist required}

      {+ I can help you look for a clinic near you. // ! Unused sessions carry over to next year.}
    - |
      {1 ! Physiotherapy isn't part of the Core plan, so you'd be paying privately.} {2 ~ Your GP may be able to suggest some exercises.}
- question: What do I need to open a student account?
  golden: |
    Congratulations on your place! {1 You must be 17 or over} and {2 on a full-time course lasting at least two years}.

    **Please have ready:**
    - {3 A passport or driving licence}
    - {4 Your university offer letter}

    {5 The account has no monthly fee} and {6 an interest-free overdraft of up to £1,000}, {7 subject to a credit check}. {8? Applying takes about ten minutes in the app}, and {9? September is our busiest month, so it's good to be early}. Best of luck with your studies, from everyone at Pennant Bank!
  answers:
    - |
      {1,2 It's open to anyone aged seventeen and up who's studying full time for two years or longer. // !2 It's open to anyone aged seventeen and up who's studying full or part time for any length. // ~1 It's open to those studying full time for two years or longer.} {3,4 Show us the letter offering you your place, plus either a driving licence or a passport. // !3 Show us the letter offering you your place, plus both a driving licence and a passport. // !4 Show us your exam certificates, plus either a driving licence or a passport.} {5 You pay nothing month to month. // -} {6,7 If you pass a credit check, you can go as much as £1,000 into the red at 0%. // !7 With no credit check, you can go as much as £1,000 into the red at 0%. // !6 If you pass a credit check, you can go as much as £1,000 into the red at 19%.} {+ Only borrow what you can repay. // ! A four-year railcard is thrown in.}
    - |
      **Eligibility:** {1 17+ // ! 21+}, {2 full-time course of 2+ years // ~ enrolled on a course}
      **Documents:** {3 passport or driving licence // ! birth certificate}; {4 university offer letter // ~ something from your university}
      **Monthly fee:** {5 none // ! £4}
      **Overdraft:** {6 up to £1,000 interest-free // ! up to £3,000 interest-free} {7 (credit check applies) // ! (guaranteed) // -}

      {8 The in-app application is about ten minutes' work. // -} {+ Photograph your documents in good light. // ! A parent has to act as guarantor.}
- question: I missed the engineer. Can I rebook?
  golden: |
    {1 The next available visit is Wednesday 18th, between 8 am and noon.} {2 We have waived the missed-visit fee this time.} {3 Missing another visit would cost £30.} {4 Reply YES to confirm the slot.}
  answers:
    - |
      Of course. {1 The soonest we can come is the morning of Wednesday the 18th, 8 till 12. // ! The soonest we can come is the afternoon of Wednesday the 18th, 12 till 5. // ~ We can come again next week.} {2,3 You won't pay for today, though a second no-show means £30. // !2 You'll pay £30 for today, and a second no-show means £30 again. // ~3 You won't pay for today.} {4 Send YES and it's yours. // ! It's already confirmed, so there's no need to reply.} {+ Make sure the engineer can reach the socket. // ! We'll credit you for each day you wait.}
    - |
      New slot: {1 Wed 18th, 08:00–12:00 // ! Thu 19th, 08:00–12:00}
      To book it: {4 reply YES // ~ let us know somehow}
      Fee for the missed visit: {2 waived // ! added to your next bill}
      Fee if it happens again: {3 £30 // ! none}

      {+ If that day doesn't suit, I can look further ahead. // !2 The charge for today's missed visit will appear next month.}
- question: Can I pay for the sofa in instalments?
  golden: |
    Absolutely! {1 Finance is available on orders over £500}, so {2? your £1,200 sofa qualifies}.

    | Term | Interest | Monthly |
    |---|---|---|
    | 12 months | {3 0%} | {4 £90} |
    | 24 months | {5 9.9% APR} | {6 £49.60} |

    {7 Both need a 10% deposit.} {8 You can repay early without a penalty.} {9? Most customers go for the shorter plan}, and {10? you'll usually get a decision in a minute or two}. Would you like me to send the application link? Thanks for choosing Sitwell & Co!
  answers:
    - |
      {1 You can, as we spread the cost of anything above £500. // ! You can, as we spread the cost of anything below £1,500. // ~ You can.} {7 After putting a tenth down // ! With nothing to put down}, choose between {3,4 a year at £90 a month with no interest // !3 a year at £90 a month with 4.9% interest // ~4 a year with no interest} and {5,6 two years at £49.60 a month, which carries 9.9% APR // !5 two years at £49.60 a month, which is interest-free // !6 two years at £49.60 a week, which carries 9.9% APR}. {8 Clearing it ahead of time costs nothing extra. // ! Clearing it ahead of time costs one month's payment. // -} {+ Missing payments can harm your credit rating. // ! Everyone who applies is accepted.}
    - |
      {1,2 At £1,200, your order clears the £500 minimum for finance. // !1 At £1,200, your order clears the £1,000 minimum for finance.}

      - **12 months:** {4 £90/month // ! £100/month}, {3 interest-free // ! 9.9% APR}
      - **24 months:** {6 £49.60/month // ~ lower payments}, {5 9.9% APR // ! 19.9% APR}
      - **Deposit:** {7 10% on either plan // ! 10% on the longer plan only}
      - **Early repayment:** {8 no penalty // ! not allowed}

      {+ You can of course still pay in full. // ! A £29 arrangement fee is added.}
