-- Values that are infinite, circular, shared or never needed.
module LanguageLaziness where

import Dice

primes :: [Int]
primes = 2 : filter (\n -> all ((/= 0) . mod n) (takeWhile (\p -> p * p <= n) primes)) [3 ..]

(ping, pong) = ('i' : pong, 'o' : ping)

data Strict = Strict !Int Int

newtype Wrapped = Wrapped Int

data Boxed = Boxed Int

infiniteLists :: Int -> String
infiniteLists seed = show (primes !! (seed `mod` 40), take 5 ping, fibs !! (seed `mod` 100))
  where
    fibs = 0 : 1 : zipWith (+) fibs (tail fibs)

unusedArguments :: Int -> String
unusedArguments = check $ \n ->
  let choose c a b = if c then a else b
      failing = error "unused" :: Int
   in (choose (n /= 0) (10 `div` n) 0, length [failing, failing], fst (n :: Int, failing), n > 20 && failing > 0)

tiedKnot :: Int -> String
tiedKnot = check $ \xs ->
  let (least, result) = go xs
      go [] = (maxBound, [])
      go (y : ys) = let (m, rest) = go ys in (min y m, y - least : rest)
   in result :: [Int]

functionsAndValuesTogether :: Int -> String
functionsAndValuesTogether seed = show (ways (seed `mod` 60))
  where
    table = map count [0 ..]
    ways n = table !! n
    count n = if n < 2 then 1 else ways (n - 1) + ways (n - 2) :: Integer

sharing :: Int -> String
sharing seed = show (double (50 :: Int))
  where
    double 0 = toInteger seed
    double n = let half = double (n - 1) in half + half

sharingUnderLambda :: Int -> String
sharingUnderLambda seed = show (grow (40 :: Int) 1)
  where
    grow 0 = (+ toInteger seed)
    grow n = let earlier = grow (n - 1) 0 in \x -> sum (map (\k -> k * earlier + x) [1, 2, 3])

accumulators :: Int -> String
accumulators seed = show (go 0 20000, count 0 [1 .. 20000])
  where
    go total 0 = total
    go total n = go (total + n * seed) (n - 1)
    count total [] = total :: Integer
    count total (x : xs)
      | even x = count (total + x) xs
      | otherwise = count total xs

strictFields :: Int -> String
strictFields = check (\a b -> case Strict (6 `div` a) (6 `div` b) of Strict _ _ -> 'k')

newtypesAreTheirFields :: Int -> String
newtypesAreTheirFields = check $ \n ->
  if n > (0 :: Int) then case undefined of Wrapped _ -> 'w' else case undefined of Boxed _ -> 'b'

forcing :: Int -> String
forcing = check $ \n ->
  (Just undefined `seq` 'a', (\_ -> undefined) `seq` 'b', const 'c' $! 6 `div` (n :: Int))

partialApplications :: Int -> String
partialApplications = check $ \a b ->
  let add3 x y z = x + 10 * y + 100 * z + a :: Int
      later x = let shift = x * b in \y z -> shift + y - z
   in (map (add3 1 b) [1, 2], zipWith3 later [1, 2] [3, 4] [5, 6], map ($ 2) [later a b, flip const 1])
