-- Prints the fares of some trips.
import Data.List (sort)

fare :: Int -> Int -> Int
fare distance zones
  | 0 < distance && distance <= 100 = min 399 (distance * zones + 8)
  | otherwise = -1

halve :: Int -> Int
halve total = if total > 1000 then halve (total `div` 2) else total

main :: IO ()
main = do
  [count, zones] <- map read . words <$> getLine
  distances <- sort . map read . words <$> getLine
  let total = sum [fare distance zones | distance <- take count distances, distance `mod` 2 == 0]
  putStrLn $ show (halve total) ++ " in all"
