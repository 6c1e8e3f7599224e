-- | Monoids, functors, monads and folds.
module ModelMonads where

import Control.Applicative
import Control.Arrow
import Control.Monad
import Control.Monad.State (evalState, evalStateT, execState, execStateT, get, gets, lift, modify, modify', put, runState, runStateT, state)
import Data.Array (listArray)
import qualified Data.Bifunctor as Bifunctor
import Data.Either
import Data.Foldable
import Data.Functor
import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import Data.Monoid
import qualified Data.Semigroup as Semigroup
import qualified Data.Sequence as Seq
import Data.String
import Data.Traversable
import Data.Tree
import Debug.Trace
import Dice

data Pair a = Pair a a

instance Foldable Pair where
  foldMap f (Pair x y) = f x <> f y

data Bush a = Leaf a | Fork (Bush a) (Bush a)

instance Functor Bush where
  fmap f (Leaf x) = Leaf (f x)
  fmap f (Fork x y) = Fork (fmap f x) (fmap f y)

instance Foldable Bush where
  foldMap f (Leaf x) = f x
  foldMap f (Fork x y) = foldMap f x <> foldMap f y

combined :: (Monoid a, Show a) => a -> a -> String
combined x y = show [x <> y, mappend y x, mempty, mconcat [x, y, x], Semigroup.sconcat (x :| [y]), Semigroup.stimes (3 :: Int) x]

monadic :: Monad m => m Int -> m Int -> [m Int]
monadic x y =
  [ fmap succ x, 1 <$ x, x $> 2, x <&> pred, (-) <$> x <*> y, liftA2 (-) x y, x *> y, x <* y, pure 1, return 2, x >> y
  , x >>= \a -> fmap (a -) y, const x =<< y, x <**> fmap (-) y, liftA succ x, liftA3 (\a b c -> a - b * c) x y x
  , liftM succ x, liftM2 (-) x y, liftM3 (\a b c -> a - b * c) x y y, ap (fmap (-) x) y, succ <$!> x, join (y <$ x)
  , (const x >=> const y) 'a', (const x <=< const y) 'a', 3 <$ void x ]

folded :: Foldable t => t Int -> String
folded t = show
  ( (toList t, null t, length t, elem 1 t, sum t, product t), (foldr (-) 0 t, foldr' (-) 0 t, foldl (-) 0 t, foldl' (-) 0 t)
  , (foldMap show t, foldMap' show t), if null t then [] else [foldr1 (-) t, foldl1 (-) t, maximum t, minimum t] )

-- | What depends on the order of the operations: rounding, and which of equal items wins.
orderOf :: (Foldable t, Functor t) => t Double -> String
orderOf t = show (sum t, product t, maximum tied, minimum tied, maximum (fmap spoil t), minimum (fmap spoil t))
  where
    tied = fmap (Semigroup.Arg ()) t
    spoil x = if x < 0 then 0 / 0 else x

noted :: Int -> (String, Int)
noted x = (show x, x + 1)

traversed :: Traversable t => t Int -> [(String, t Int)]
traversed t =
  [ traverse noted t, mapM noted t, sequenceA (fmap noted t), sequence (fmap noted t), for t noted, forM t noted
  , (foldMapDefault show t, fmapDefault succ t) ]

monoids :: Int -> String
monoids = check $ \s t x y ->
  [ combined s (t :: String), combined x (y :: Maybe String), combined (compare s t) (compare x y), combined () ()
  , combined (s, x) (t, y), combined (s, x, ()) (t, y, ()), (take 1 <> mempty <> Semigroup.stimes (2 :: Int) reverse) s ]

wrappers :: Int -> String
wrappers = check $ \x y m n ->
  [ combined (Sum x) (Sum (y :: Int)), combined (Product x) (Product y), combined (All (x > 0)) (All (y > 0))
  , combined (Any (x > 5)) (Any (y > 5)), combined (First m) (First n), combined (Last m) (Last (n :: Maybe Int))
  , combined (Dual [x]) (Dual [y]), show (appEndo (Endo (+ x) <> mempty <> Endo (* y)) 1)
  , show (getSum (abs (Sum x) * 2 - 1), getProduct (signum (Product x) + 2), getAll mempty, getAny mempty)
  , show (getFirst (First m), getLast (Last m), getDual (Dual x)) ]

semigroups :: Int -> String
semigroups = check $ \x y ->
  [ combined (Semigroup.Min x) (Semigroup.Min y), combined (Semigroup.Max x) (Semigroup.Max (y :: Int))
  , show (Semigroup.First x <> Semigroup.First y, Semigroup.Last x <> Semigroup.Last y, Left x <> Right y, (x :| []) <> (y :| [x]))
  , show [f (Semigroup.Arg (even x) x) (Semigroup.Arg (even y) y) | f <- [min, max]]
  , show (Semigroup.getMin (Semigroup.Min x), Semigroup.getMax (Semigroup.Max x), Semigroup.stimesMonoid (abs x) "a") ]

repeating :: Int -> String
repeating = check (\n -> Semigroup.stimes (n :: Int) "ab")

listMonad :: Int -> String
listMonad = check (\x y -> monadic (take 2 x) (take 3 y))

maybeMonad :: Int -> String
maybeMonad = check (\x y -> monadic x (y :: Maybe Int))

eitherMonad :: Int -> String
eitherMonad = check (\x y -> monadic x (y :: Either Char Int))

pairMonad :: Int -> String
pairMonad = check (\x y -> monadic x (y :: (String, Int)))

functionMonad :: Int -> String
functionMonad = check (\x -> map ($ x) (monadic (* 2) (+ 3)))

otherMonads :: Int -> String
otherMonads = check (\x y -> (monadic (x :| [y]) (y :| [1]), monadic (Identity x) (Identity y), runIdentity (pure x)))

stateMonad :: Int -> String
stateMonad = check $ \x ->
  ( map (`runState` x) (monadic (state (\s -> (s, s + 1))) (modify (* 2) >> gets negate))
  , (evalState (put 1 >> get) x, execState (modify' succ) x, take 3 (evalState (mapM (\n -> gets (+ n)) [1 ..]) x))
  , (runStateT (lift [1, x] <|> (guard (x > 2) >> get)) x, evalStateT (fail "" <|> get) x :: Maybe Int, execStateT (put 1) x :: [Int]) )

alternatives :: Int -> String
alternatives = check $ \x y ->
  ( [x <|> y, empty, mplus x y, mzero, asum [x, y], msum [y, x], mfilter even x, fail "" :: Maybe Int]
  , (optional x, many (Nothing :: Maybe Int), some ([] :: [Int])), [toList x <|> toList y, empty, fail "", 1 <$ guard (x > y)] )

effects :: Int -> String
effects = check $ \xs ->
  ( [traverse_ noted xs, for_ xs noted, mapM_ noted xs, forM_ xs noted, sequenceA_ (map noted xs), sequence_ (map noted xs)]
  , [when (null xs) ("a", ()), unless (null xs) ("b", ()), replicateM_ 2 (noted 1), zipWithM_ (const noted) xs xs, foldM_ (const noted) 0 xs]
  , [f (\a b -> noted (a - 2 * b)) 0 xs | f <- [foldM, foldlM, foldrM]]
  , (filterM (const [True, False]) (take 3 xs), replicateM 2 xs, zipWithM (\a b -> noted (a * b)) xs (drop 1 xs))
  , (mapAndUnzipM (Just . noted) xs, forever Nothing :: Maybe ()) )

foldables :: Int -> String
foldables = check $ \x xs m e ->
  [folded (xs :: [Int]), folded (m :: Maybe Int), folded (e :: Either () Int), folded ('a', x), folded (x :| xs), folded (Pair x 2)
  , folded (Identity x), folded (ZipList xs), fold (Pair "a" (show x)) ]

foldOrders :: Int -> String
foldOrders = check $ \x y ys ->
  let xs = x : y : 0.1 : ys
   in [ orderOf xs, orderOf (x :| xs), orderOf (Seq.fromList xs), orderOf (listArray (1, length xs) xs)
      , orderOf (Node x [Node y (map (`Node` []) xs), Node 0.3 []]), orderOf (ZipList xs), orderOf (Fork (Fork (Leaf x) (Leaf y)) (Fork (Leaf 0.1) (Leaf 0.7))) ]

mapOrderOrUnsupported :: Int -> String
mapOrderOrUnsupported = check (\x xs -> orderOf (Map.fromList (zip "abcdefg" (x : xs))))

traversables :: Int -> String
traversables = check $ \x xs m e -> show
  (traversed (xs :: [Int]), traversed (m :: Maybe Int), traversed (e :: Either () Int), traversed ('a', x), traversed (x :| xs), traversed (Identity x))

applicatives :: Int -> String
applicatives = check $ \xs ys ->
  (show ((-) <$> ZipList xs <*> ZipList ys), getZipList (pure succ <*> ZipList (xs :: [Int])), show (Const xs <* Const ys), getConst (pure ()) ++ xs)

eithers :: Int -> String
eithers = check $ \e es ->
  ((isLeft e, isRight e, fromLeft 'a' e, fromRight 0 e), either ord' succ e, lefts es, rights es, partitionEithers (e : es))
  where
    ord' = fromEnum :: Char -> Int

arrows :: Int -> String
arrows = check $ \p e ->
  ( map ($ p) [first succ, second succ, succ *** pred, snd &&& fst, arr id, first succ >>> first (* 2), first succ <<< first (* 2)]
  , map ($ e) [left succ, right succ, succ +++ pred], (succ ||| pred) e + fst (p :: (Int, Int)), snd (second (const 'a') undefined) )

bifunctors :: Int -> String
bifunctors = check $ \p e ->
  ( Bifunctor.bimap succ not (p :: (Int, Bool)), Bifunctor.first succ (e :: Either Int Bool), Bifunctor.second not e
  , Bifunctor.first not ('a', True, ()) )

trees :: Int -> String
trees = check $ \n ->
  let tree = unfoldTree (\k -> (k, [k - 3, k - 5 .. 0])) n
   in ( show (fmap succ tree, rootLabel tree, subForest tree == unfoldForest (\k -> (k, [])) [0]), (flatten tree, levels tree)
      , foldTree (\x xs -> x - sum xs) tree, folded tree, fst (traverse noted tree) )

strings :: Int -> String
strings = check (\s -> fromString s ++ "")

tracing :: Int -> String
tracing seed = if seed > 0 then "" else trace "" (traceId "") ++ traceShow () (show (traceShowId ()))
